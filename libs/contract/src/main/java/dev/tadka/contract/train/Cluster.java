package dev.tadka.contract.train;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The {@code kubernetes} section: the pods that a training or a role's servers run in.
 *
 * @param namespace by default that of the coordinator's own context or pod
 * @param volumeClaim by default {@code TADKA_VOLUME_CLAIM}
 * @param mountPath where the services see the claim; by default {@code TADKA_VOLUME_PATH}, or else the artifact root
 * @param gpuResource each pod asks for one of it for each rank, unless the device is a CPU
 * @param rdmaResource each pod asks for one of it
 * @param resources any other limits of each pod, such as {@code memory}
 * @param pod any other fields of a pod's spec, such as {@code tolerations}
 */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record Cluster(
        @Min(1) @Max(1024) Integer nodes,

        @Pattern(regexp = NAME, message = NOT_A_NAME) @Nullable
        String namespace,

        @Pattern(regexp = NAME, message = NOT_A_NAME) @Nullable
        String volumeClaim,

        @Pattern(regexp = TrainingSettings.ABSOLUTE_PATH, message = TrainingSettings.NOT_ABSOLUTE) @Nullable
        String mountPath,

        @Pattern(regexp = KEY, message = NOT_A_KEY) String gpuResource,

        @Pattern(regexp = KEY, message = NOT_A_KEY) @Nullable
        String rdmaResource,

        @Size(max = 16)
        Map<
                        @Pattern(regexp = KEY, message = NOT_A_KEY) String,
                        @NotNull
                        @Pattern(
                                regexp = "\\d{1,15}(\\.\\d{1,9})?([mkMGT]|[KMGT]i)?",
                                message = "must be a quantity, such as 8 or 96Gi")
                        String>
                resources,

        @Size(max = 16)
        Map<@Pattern(regexp = KEY, message = NOT_A_KEY) String, @NotNull @Size(max = 63) String> nodeSelector,

        @Size(max = 16)
        Map<@Pattern(regexp = KEY, message = NOT_A_KEY) String, @NotNull @Size(max = 4096) String> annotations,

        @Size(max = 32) Map<String, @NotNull Object> pod) {

    static final String NAME = "[a-z0-9][a-z0-9.-]{0,252}";
    static final String NOT_A_NAME = "must be the name of a Kubernetes object";
    static final String KEY = "([a-z0-9.-]{1,253}/)?\\w[\\w.-]{0,62}";
    static final String NOT_A_KEY = "must be a name with an optional prefix, such as nvidia.com/gpu";

    public Cluster {
        nodes = requireNonNullElse(nodes, 1);
        gpuResource = requireNonNullElse(gpuResource, "nvidia.com/gpu");
        resources = requireNonNullElse(resources, Map.of());
        nodeSelector = requireNonNullElse(nodeSelector, Map.of());
        annotations = requireNonNullElse(annotations, Map.of());
        pod = requireNonNullElse(pod, Map.of());
    }

    /** All that one pod asks for. */
    public Map<String, String> limits(int gpus) {
        Map<String, String> limits = new HashMap<>(resources);
        if (gpus > 0) {
            limits.putIfAbsent(gpuResource, Integer.toString(gpus));
        }
        if (rdmaResource != null) {
            limits.putIfAbsent(rdmaResource, "1");
        }
        return limits;
    }
}
