package dev.tadka.launch.kubernetes;

import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pods in which a {@link KubernetesLauncher} runs its commands.
 *
 * @param resources what each pod asks for, such as {@code nvidia.com/gpu} and {@code 1}
 * @param volumeClaim the shared volume, which every pod sees at {@code mountPath}
 * @param locksMemory whether the pods may pin memory, as RDMA needs
 * @param annotations of each pod, such as the secondary network that carries RoCE
 * @param scratchFolder where to mount an empty folder on the node's own disk
 */
public record Pods(
        int count,
        String image,
        Map<String, String> resources,
        String volumeClaim,
        Path mountPath,
        boolean locksMemory,
        Map<String, String> nodeSelector,
        Map<String, String> annotations,
        @Nullable Path scratchFolder) {

    public Pods {
        resources = Map.copyOf(resources);
        nodeSelector = Map.copyOf(nodeSelector);
        annotations = Map.copyOf(annotations);
    }
}
