package dev.tadka.gateway.routing;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.inference.Role;
import dev.tadka.platform.install.Install;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;
import tools.jackson.databind.JsonNode;

/** The registered models. */
@Repository
class Models {
    private final JdbcClient jdbc;
    private final int basePort;

    Models(JdbcClient jdbc, Install install) {
        this.basePort = install.basePort();
        this.jdbc = jdbc;
    }

    /**
     * Registering a model again moves it to the new endpoints.
     *
     * @param student how the install starts its server; null when someone else runs it
     */
    void save(ServedModel model, @Nullable JsonNode student) {
        jdbc.sql("""
                insert into models (id, base_model, adapter_id, weights_id, prompt_version, endpoints, backend_url, student)
                values (:id, :baseModel, :adapterId, :weightsId, :promptVersion, :endpoints, :backendUrl, :student)
                on conflict (id) do update
                set endpoints = excluded.endpoints, backend_url = excluded.backend_url, student = excluded.student
                """)
                .param("id", model.id())
                .param("baseModel", model.baseModel())
                .param("adapterId", model.adapterId())
                .param("weightsId", model.weightsId())
                .param("promptVersion", model.promptVersion())
                .param("endpoints", student == null ? model.endpoints().toArray(String[]::new) : new String[0])
                .param("student", student == null ? null : student.toString())
                .param("backendUrl", model.backendUrl())
                .update();
    }

    Optional<ServedModel> find(String id) {
        return jdbc.sql("select * from models where id = :id")
                .param("id", id)
                .query(this::read)
                .optional();
    }

    /** How the install starts the model's server. Empty when someone else runs it. */
    Optional<JsonNode> student(String id) {
        return jdbc.sql("select student from models where id = :id and student is not null")
                .param("id", id)
                .query((row, _) -> StoredJson.MAPPER.readTree(row.getString("student")))
                .optional();
    }

    /** Where this install reaches a student that it starts: one server, or one for each of its hosts. */
    List<String> endpointsOf(JsonNode student) {
        return IntStream.range(0, Math.max(1, student.path("hosts").size()))
                .mapToObj(host -> Role.STUDENT.ownEndpoint(basePort, host).toString())
                .toList();
    }

    /** Newest first. */
    List<ServedModel> all() {
        return jdbc.sql("select * from models order by created_at desc, id")
                .query(this::read)
                .list();
    }

    private ServedModel read(ResultSet row, int number) throws SQLException {
        String student = row.getString("student");
        return new ServedModel(
                row.getString("id"),
                row.getString("base_model"),
                row.getString("adapter_id"),
                row.getString("weights_id"),
                row.getInt("prompt_version"),
                student == null
                        ? List.of((String[]) row.getArray("endpoints").getArray())
                        : endpointsOf(StoredJson.MAPPER.readTree(student)),
                row.getString("backend_url"));
    }
}
