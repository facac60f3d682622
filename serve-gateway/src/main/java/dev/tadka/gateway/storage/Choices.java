package dev.tadka.gateway.storage;

import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

/** The single values that the operator or the cook has chosen, by name. */
@Repository
public class Choices {
    @Entity(name = "choices")
    @SuppressWarnings("NullAway.Init")
    static final class ChoiceRow {
        @Id
        String name;

        String value;
    }

    record NamedChoice(String name, String value) {}

    interface ChoiceRows extends JpaRepository<ChoiceRow, String> {
        /** Records are always read afresh, where an entity may be one that this transaction read earlier. */
        List<NamedChoice> findAllBy();

        @Transactional
        @Modifying
        @NativeQuery("insert into choices values (:name, :value) on conflict (name) do update set value = :value")
        void set(String name, String value);

        @Transactional
        @Modifying
        @NativeQuery("update choices set value = :value where name = :name and value = :expected")
        int replace(String name, String expected, String value);

        @Transactional
        @Modifying
        @NativeQuery("insert into choices values (:name, :value) on conflict do nothing")
        void setUnlessSet(String name, String value);
    }

    private final ChoiceRows rows;
    private final Recent<Map<String, String>> all;

    Choices(ChoiceRows rows) {
        this.rows = rows;
        this.all = new Recent<>(
                () -> rows.findAllBy().stream().collect(Collectors.toMap(NamedChoice::name, NamedChoice::value)));
    }

    public Optional<String> get(String name) {
        return Optional.ofNullable(all.get().get(name));
    }

    public void set(String name, String value) {
        rows.set(name, value);
        all.reread();
    }

    /** Changes nothing if another value has taken the expected one's place meanwhile. One never set counts as empty. */
    public boolean replace(String name, String expected, String value) {
        if (expected.isEmpty()) {
            rows.setUnlessSet(name, "");
        }
        int changed = rows.replace(name, expected, value);
        all.reread();
        return changed == 1;
    }
}
