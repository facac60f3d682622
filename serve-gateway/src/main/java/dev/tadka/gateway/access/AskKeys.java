package dev.tadka.gateway.access;

import dev.tadka.contract.gateway.AskKey;
import dev.tadka.contract.gateway.IssuedKey;
import dev.tadka.gateway.storage.Recent;
import dev.tadka.system.Sha256;
import jakarta.persistence.Column;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

/** Keys that open {@code /v1/*} and nothing else. Only their hashes are kept. */
@Repository
class AskKeys {
    static final String ROLE = "ASKER";

    private static final SecureRandom RANDOM = new SecureRandom();

    @Entity(name = "ask_keys")
    @SuppressWarnings("NullAway.Init")
    static final class AskKeyRow {
        @Id
        UUID id;

        String name;
        String sha256;

        @Column(insertable = false)
        Instant createdAt;
    }

    interface AskKeyRows extends JpaRepository<AskKeyRow, UUID> {
        List<AskKeyRow> findAllByOrderByCreatedAtDesc();

        @Transactional
        @Modifying
        @NativeQuery("delete from ask_keys where id = :id")
        int revoke(UUID id);
    }

    private final AskKeyRows rows;
    private final Recent<Set<String>> hashes;

    AskKeys(AskKeyRows rows) {
        this.rows = rows;
        this.hashes = new Recent<>(() -> rows.findAllByOrderByCreatedAtDesc().stream()
                .map(row -> row.sha256)
                .collect(Collectors.toSet()));
    }

    boolean accepts(String key) {
        return hashes.get().contains(Sha256.of(key));
    }

    IssuedKey issue(String name) {
        byte[] secret = new byte[24];
        RANDOM.nextBytes(secret);
        var issued =
                new IssuedKey(UUID.randomUUID(), name, "ask-" + HexFormat.of().formatHex(secret));
        var row = new AskKeyRow();
        row.id = issued.id();
        row.name = name;
        row.sha256 = Sha256.of(issued.key());
        rows.save(row);
        hashes.reread();
        return issued;
    }

    List<AskKey> all() {
        return rows.findAllByOrderByCreatedAtDesc().stream()
                .map(row -> new AskKey(row.id, row.name, row.createdAt))
                .toList();
    }

    boolean revoke(UUID id) {
        boolean existed = rows.revoke(id) > 0;
        hashes.reread();
        return existed;
    }
}
