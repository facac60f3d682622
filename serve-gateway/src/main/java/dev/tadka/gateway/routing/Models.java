package dev.tadka.gateway.routing;

import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.install.Install;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.net.URI;
import java.time.Instant;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.stereotype.Repository;
import org.springframework.transaction.annotation.Transactional;

/** The registered models. */
@Repository
class Models {
    @Entity(name = "models")
    @SuppressWarnings("NullAway.Init")
    static final class ModelRow {
        @Id
        String id;

        String baseModel;
        int promptVersion;
        String[] endpoints;
        Instant createdAt;

        @Nullable
        String adapterId, weightsId, backendUrl, student, name;

        @Nullable
        UUID runId;
    }

    interface ModelRows extends JpaRepository<ModelRow, String> {
        List<ModelRow> findAllByOrderByCreatedAtDescId();

        /** This is one statement, so that two replicas may register the same model at once. */
        @Transactional
        @Modifying(flushAutomatically = true, clearAutomatically = true)
        @NativeQuery("""
                insert into models (id, base_model, adapter_id, weights_id, prompt_version, endpoints, backend_url, student)
                values (:#{#model.id}, :#{#model.baseModel}, :#{#model.adapterId}, :#{#model.weightsId},
                        :#{#model.promptVersion}, :endpoints, :#{#model.backendUrl}, :student)
                on conflict (id) do update
                set endpoints = excluded.endpoints, backend_url = excluded.backend_url, student = excluded.student
                """)
        void register(ServedModel model, String[] endpoints, @Nullable String student);

        @Transactional
        @Modifying(flushAutomatically = true, clearAutomatically = true)
        @NativeQuery("""
                update models set name = coalesce(:name, name), run_id = coalesce(cast(:run as uuid), run_id)
                where id = :id
                """)
        void name(String id, @Nullable String name, @Nullable String run);
    }

    private final ModelRows rows;
    private final int basePort;

    Models(ModelRows rows, Install install) {
        this.basePort = install.basePort();
        this.rows = rows;
    }

    /**
     * Registering a model again moves it to the new endpoints.
     *
     * @param student how the install starts its server; null when someone else runs it
     */
    void save(ServedModel model, @Nullable StudentServer student) {
        String[] endpoints = student == null ? model.endpoints().toArray(String[]::new) : new String[0];
        rows.register(model, endpoints, student == null ? null : StoredJson.MAPPER.writeValueAsString(student));
    }

    /** What is null stays as it was. */
    void name(ModelId id, @Nullable String name, @Nullable RunId run) {
        rows.name(id.value(), name, Objects.toString(run, null));
    }

    Optional<ServedModel> find(ModelId id) {
        return rows.findById(id.value()).map(this::read);
    }

    /** How the install starts the model's server. Empty when someone else runs it. */
    Optional<StudentServer> student(ModelId id) {
        return rows.findById(id.value()).map(row -> row.student).map(Models::readStudent);
    }

    /** Where this install reaches a student that it starts. */
    List<String> endpointsOf(StudentServer student) {
        return IntStream.range(0, student.servers())
                .mapToObj(server -> student.kubernetes() == null
                        ? ModelRole.STUDENT.ownEndpoint(basePort, server)
                        : ModelRole.STUDENT.podEndpoint(server))
                .map(URI::toString)
                .toList();
    }

    /** Whether the install's one student holds a full fine-tune, so that a {@code base} on it cannot answer. */
    boolean displacesBase(List<Route> inForce) {
        Map<Alias, StudentServer> students = new EnumMap<>(Alias.class);
        inForce.forEach(route -> student(route.settledModelId()).ifPresent(own -> students.put(route.alias(), own)));
        return students.containsKey(Alias.BASE) && students.values().stream().anyMatch(own -> own.weights() != null);
    }

    List<ServedModel> all() {
        return rows().stream().map(this::read).toList();
    }

    /** Newest first. */
    List<ModelRow> rows() {
        return rows.findAllByOrderByCreatedAtDescId();
    }

    private static StudentServer readStudent(String stored) {
        return StoredJson.MAPPER.readValue(stored, StudentServer.class);
    }

    ServedModel read(ModelRow row) {
        List<String> endpoints = row.student == null ? List.of(row.endpoints) : endpointsOf(readStudent(row.student));
        return new ServedModel(
                row.id, row.baseModel, row.adapterId, row.weightsId, row.promptVersion, endpoints, row.backendUrl);
    }
}
