package dev.tadka.gateway.routing;

import dev.tadka.cookbook.Prompt;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.backend.Placements;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.artifacts.ArtifactStore;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.storage.Sha256;
import dev.tadka.platform.web.Page;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/models")
class ModelRoutes {
    private static final int ID_LENGTH = 16;

    /**
     * @param endpoints the replicas; may be left out when the install has a backend
     * @param weightsId a full fine-tune, which the endpoints list under the name {@code baseModel}
     */
    record Registration(
            @NotBlank @Size(max = 1000) String baseModel,
            @Nullable @Size(max = 64) List<@NotBlank String> endpoints,
            @Nullable String adapterId,
            @Nullable String weightsId) {}

    private final Models models;
    private final Placements placements;
    private final Router router;
    private final ArtifactStore artifacts;
    private final Optional<String> backend;

    ModelRoutes(Models models, Placements placements, Router router, ArtifactStore artifacts, Install install) {
        this.models = models;
        this.placements = placements;
        this.router = router;
        this.artifacts = artifacts;
        this.backend = install.backendUrl().map(URI::toString);
    }

    @PostMapping
    ResponseEntity<ServedModel> register(@Valid @RequestBody Registration registration) {
        String identity = registration.baseModel() + "\n" + registration.adapterId() + "\n" + registration.weightsId();
        var model = new ServedModel(
                Sha256.of(identity).substring(0, ID_LENGTH),
                registration.baseModel(),
                registration.adapterId(),
                registration.weightsId(),
                promptVersion(registration),
                endpoints(registration),
                backend.orElse(null));
        load(model);
        boolean known = models.find(model.id()).isPresent();
        models.save(model);
        router.changed();
        return known
                ? ResponseEntity.ok(model)
                : ResponseEntity.created(URI.create("/api/v1/models/" + model.id()))
                        .body(model);
    }

    @GetMapping
    Page<ServedModel> list(@Valid @ParameterObject Paging paging) {
        return paging.slice(models.all());
    }

    @GetMapping("/{id}")
    ServedModel show(@PathVariable String id) {
        return models.find(id).orElseThrow(() -> Problems.notFound("There is no such model."));
    }

    private void load(ServedModel model) {
        try {
            placements.load(model);
        } catch (InferenceFailed e) {
            String cause = String.valueOf(e.getMessage());
            throw switch (e.kind()) {
                case UNKNOWN_MODEL -> Problems.badField("baseModel", "is not served. " + cause);
                case ADAPTER_REFUSED -> Problems.badField("adapterId", "was refused. " + cause);
                case UNREACHABLE, UNAUTHORIZED, BROKEN_ANSWER, BAD_REQUEST, PROMPT_TOO_LONG ->
                    Problems.badField("endpoints", "must be model servers that answer. " + cause);
                case BUSY, TIMED_OUT, SERVER_ERROR, CANCELLED ->
                    Admission.comeBack(HttpStatus.SERVICE_UNAVAILABLE, cause, 5);
            };
        }
    }

    private List<String> endpoints(Registration registration) {
        List<String> given = registration.endpoints();
        List<String> addresses =
                given == null || given.isEmpty() ? backend.stream().toList() : given;
        if (addresses.isEmpty()) {
            throw Problems.badField("endpoints", "must name at least one model server");
        }
        try {
            return addresses.stream()
                    .map(ModelServers::endpoint)
                    .map(URI::toString)
                    .distinct()
                    .toList();
        } catch (IllegalArgumentException e) {
            throw Problems.badField("endpoints", String.valueOf(e.getMessage()));
        }
    }

    /** A tuned model is always asked the way it was taught. */
    private int promptVersion(Registration registration) {
        String adapterId = registration.adapterId();
        String weightsId = registration.weightsId();
        if (adapterId != null && weightsId != null) {
            throw Problems.badField("weightsId", "cannot be given together with adapterId");
        }
        if (adapterId != null) {
            return taughtWith("adapter", adapterId, "adapterId");
        }
        return weightsId == null ? Prompt.latest().version() : taughtWith("model", weightsId, "weightsId");
    }

    private int taughtWith(String kind, String id, String field) {
        JsonNode parameters = artifacts.require(kind, id, field).manifest().parameters();
        try {
            return Prompt.ofVersion(parameters
                            .path("promptVersion")
                            .asInt(Prompt.latest().version()))
                    .version();
        } catch (IllegalArgumentException e) {
            throw Problems.badField(field, "was taught with a newer prompt. " + e.getMessage());
        }
    }
}
