package dev.tadka.gateway.household;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.data.repository.Repository;
import org.springframework.transaction.annotation.Transactional;

/** Each change names the version that it replaces, and changes no row if another device came first. */
interface People extends Repository<People.PersonRow, UUID> {
    @Entity(name = "people")
    @SuppressWarnings("NullAway.Init")
    final class PersonRow {
        @Id
        UUID id;

        String name;
        String rules;

        @Nullable
        LocalDate lastDay;

        String zone;
        long version;
        Instant addedAt;
    }

    List<Person> findAllByOrderByAddedAt();

    @Transactional
    @Modifying
    @NativeQuery("insert into people values (:id, :name, :rules, :lastDay, :zone, 1)")
    void add(UUID id, String name, String rules, @Nullable LocalDate lastDay, String zone);

    @Transactional
    @Modifying
    @NativeQuery("""
            update people set name = :name, rules = :rules, last_day = :lastDay, zone = :zone, version = version + 1
            where id = :id and version = :version
            """)
    int replace(UUID id, long version, String name, String rules, @Nullable LocalDate lastDay, String zone);

    @Transactional
    @Modifying
    @NativeQuery("delete from people where id = :id and version = :version")
    int remove(UUID id, long version);
}
