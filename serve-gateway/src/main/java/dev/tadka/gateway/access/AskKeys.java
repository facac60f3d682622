package dev.tadka.gateway.access;

import dev.tadka.gateway.storage.Recent;
import dev.tadka.system.Sha256;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Keys that open {@code /v1/*} and nothing else. Only their hashes are kept. */
@Repository
class AskKeys {
    static final String ROLE = "ASKER";

    private static final SecureRandom RANDOM = new SecureRandom();

    record AskKey(UUID id, String name, Instant createdAt) {}

    record IssuedKey(UUID id, String name, String key) {}

    private final JdbcClient jdbc;
    private final Recent<Set<String>> hashes;

    AskKeys(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.hashes = new Recent<>(() -> Set.copyOf(
                jdbc.sql("select sha256 from ask_keys").query(String.class).list()));
    }

    boolean accepts(String key) {
        return hashes.get().contains(Sha256.of(key));
    }

    IssuedKey issue(String name) {
        byte[] secret = new byte[24];
        RANDOM.nextBytes(secret);
        var issued =
                new IssuedKey(UUID.randomUUID(), name, "ask-" + HexFormat.of().formatHex(secret));
        jdbc.sql("insert into ask_keys (id, name, sha256) values (:id, :name, :sha256)")
                .param("id", issued.id())
                .param("name", name)
                .param("sha256", Sha256.of(issued.key()))
                .update();
        hashes.reread();
        return issued;
    }

    List<AskKey> all() {
        return jdbc.sql("select id, name, created_at from ask_keys order by created_at desc")
                .query(AskKey.class)
                .list();
    }

    boolean revoke(UUID id) {
        boolean existed =
                jdbc.sql("delete from ask_keys where id = :id").param("id", id).update() > 0;
        hashes.reread();
        return existed;
    }
}
