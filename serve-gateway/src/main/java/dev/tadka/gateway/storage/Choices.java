package dev.tadka.gateway.storage;

import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The single values that the operator or the cook has chosen, by name. */
@Repository
public class Choices {
    private record Choice(String name, String value) {}

    private final JdbcClient jdbc;
    private final Recent<Map<String, String>> all;

    Choices(JdbcClient jdbc) {
        this.jdbc = jdbc;
        this.all = new Recent<>(() -> jdbc.sql("select name, value from choices").query(Choice.class).list().stream()
                .collect(Collectors.toMap(Choice::name, Choice::value)));
    }

    public Optional<String> get(String name) {
        return Optional.ofNullable(all.get().get(name));
    }

    public void set(String name, String value) {
        jdbc.sql("insert into choices values (:name, :value) on conflict (name) do update set value = :value")
                .param("name", name)
                .param("value", value)
                .update();
        all.reread();
    }

    /** Changes nothing if another value has taken the expected one's place meanwhile. */
    public boolean replace(String name, String expected, String value) {
        int changed = jdbc.sql("update choices set value = :value where name = :name and value = :expected")
                .param("name", name)
                .param("expected", expected)
                .param("value", value)
                .update();
        all.reread();
        return changed == 1;
    }
}
