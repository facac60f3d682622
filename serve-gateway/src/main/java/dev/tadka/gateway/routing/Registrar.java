package dev.tadka.gateway.routing;

import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gateway.ModelRegistration;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.cookbook.Prompt;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.gateway.backend.Placements;
import dev.tadka.gateway.backend.ServedModel;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import dev.tadka.system.Sha256;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;

/** Turns a registration into a model, and puts the model on record. */
@Component
class Registrar {
    private static final int ID_LENGTH = 16;

    private final Models models;
    private final Placements placements;
    private final ArtifactStore artifacts;
    private final Optional<String> backend;

    Registrar(Models models, Placements placements, ArtifactStore artifacts, Install install) {
        this.models = models;
        this.placements = placements;
        this.artifacts = artifacts;
        this.backend = install.backendUrl().map(URI::toString);
    }

    ServedModel describe(ModelRegistration registration) {
        String adapterId = Objects.toString(registration.adapterId(), null);
        String weightsId = Objects.toString(registration.weightsId(), null);
        return new ServedModel(
                id(registration.baseModel(), adapterId, weightsId),
                registration.baseModel(),
                adapterId,
                weightsId,
                promptVersion(registration),
                endpoints(registration),
                backend.orElse(null));
    }

    /** The model that it was tuned from, on the same servers. Only its student knows that of a full fine-tune. */
    static ServedModel untuned(ServedModel model, @Nullable StudentServer student) {
        String name = student == null || model.weightsId() == null ? model.baseModel() : student.model();
        return new ServedModel(
                id(name, null, null),
                name,
                null,
                null,
                Prompt.adapting().version(),
                model.endpoints(),
                model.backendUrl());
    }

    /**
     * A model that is registered by hand at the address of the install's own student stays with that student,
     * wherever the install's ports go.
     */
    void save(ServedModel model, @Nullable StudentServer student) {
        models.save(
                model,
                Optional.ofNullable(student)
                        .or(() -> models.student(model.modelId())
                                .or(() -> models.student(untuned(model, null).modelId()))
                                .filter(known -> models.endpointsOf(known).containsAll(model.endpoints())))
                        .orElse(null));
    }

    private static String id(String baseModel, @Nullable String adapterId, @Nullable String weightsId) {
        return Sha256.of(baseModel + "\n" + adapterId + "\n" + weightsId).substring(0, ID_LENGTH);
    }

    /** Makes sure that its servers have the model, or says which field of the request is at fault. */
    void load(ServedModel model) {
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

    private List<String> endpoints(ModelRegistration registration) {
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
    private int promptVersion(ModelRegistration registration) {
        AdapterId adapterId = registration.adapterId();
        WeightsId weightsId = registration.weightsId();
        if (adapterId != null && weightsId != null) {
            throw Problems.badField("weightsId", "cannot be given together with adapterId");
        }
        if (adapterId != null) {
            return taughtWith(adapterId, "adapterId");
        }
        return weightsId == null ? Prompt.adapting().version() : taughtWith(weightsId, "weightsId");
    }

    private int taughtWith(ArtifactId id, String field) {
        Integer version =
                artifacts.require(id, field).parameters(TunedParameters.class).promptVersion();
        try {
            return (version == null ? Prompt.plain() : Prompt.ofVersion(version)).version();
        } catch (IllegalArgumentException e) {
            throw Problems.badField(field, "was taught with a newer prompt. " + e.getMessage());
        }
    }
}
