package dev.tadka.gateway.backend;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.cookbook.Prompt;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A model, and where it can be reached.
 *
 * @param baseModel the name under which its servers list the weights
 * @param adapterId the adapter artifact that is loaded on top of them
 * @param weightsId the artifact of a full fine-tune, which its servers were started on
 * @param backendUrl the install's outside backend at the time when the model was registered
 */
public record ServedModel(
        String id,
        String baseModel,
        @Nullable String adapterId,
        @Nullable String weightsId,
        int promptVersion,
        List<String> endpoints,
        @Nullable String backendUrl) {

    public ServedModel {
        endpoints = List.copyOf(endpoints);
    }

    /** Whichever base model the outside backend serves. */
    public static ServedModel baseOf(URI backend) {
        return new ServedModel(
                "backend", "", null, null, Prompt.adapting().version(), List.of(backend.toString()), null);
    }

    public ModelId modelId() {
        return new ModelId(id);
    }

    /** The artifact that training made, which is what an evaluation judges. */
    public Optional<String> tunedArtifact() {
        return Optional.ofNullable(adapterId != null ? adapterId : weightsId);
    }
}
