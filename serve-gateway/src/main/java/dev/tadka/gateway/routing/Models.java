package dev.tadka.gateway.routing;

import dev.tadka.gateway.backend.ServedModel;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** The registered models. */
@Repository
class Models {
    private final JdbcClient jdbc;

    Models(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Registering a model again moves it to the new endpoints. */
    void save(ServedModel model) {
        jdbc.sql("""
                insert into models (id, base_model, adapter_id, weights_id, prompt_version, endpoints, backend_url)
                values (:id, :baseModel, :adapterId, :weightsId, :promptVersion, :endpoints, :backendUrl)
                on conflict (id) do update set endpoints = excluded.endpoints, backend_url = excluded.backend_url
                """)
                .param("id", model.id())
                .param("baseModel", model.baseModel())
                .param("adapterId", model.adapterId())
                .param("weightsId", model.weightsId())
                .param("promptVersion", model.promptVersion())
                .param("endpoints", model.endpoints().toArray(String[]::new))
                .param("backendUrl", model.backendUrl())
                .update();
    }

    Optional<ServedModel> find(String id) {
        return jdbc.sql("select * from models where id = :id")
                .param("id", id)
                .query(Models::read)
                .optional();
    }

    /** Newest first. */
    List<ServedModel> all() {
        return jdbc.sql("select * from models order by created_at desc, id")
                .query(Models::read)
                .list();
    }

    private static ServedModel read(ResultSet row, int number) throws SQLException {
        return new ServedModel(
                row.getString("id"),
                row.getString("base_model"),
                row.getString("adapter_id"),
                row.getString("weights_id"),
                row.getInt("prompt_version"),
                List.of((String[]) row.getArray("endpoints").getArray()),
                row.getString("backend_url"));
    }
}
