package dev.tadka.launch.kubernetes;

import dev.tadka.launch.LaunchFailed;
import java.nio.file.Path;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The pods in which a {@link KubernetesLauncher} runs its commands.
 *
 * @param resources what each pod asks for, such as {@code nvidia.com/gpu} and {@code 1}
 * @param volumeClaim the shared volume, which every pod sees at {@code mountPath}
 * @param annotations of each pod, such as the secondary network that carries RoCE
 * @param spec any other fields of a pod's spec, such as {@code tolerations} or {@code imagePullSecrets}
 * @param scratchFolder where to mount an empty folder on the node's own disk
 */
public record Pods(
        int count,
        String image,
        Map<String, String> resources,
        String volumeClaim,
        Path mountPath,
        Map<String, String> nodeSelector,
        Map<String, String> annotations,
        Map<String, Object> spec,
        @Nullable Path scratchFolder) {

    public Pods {
        resources = Map.copyOf(resources);
        nodeSelector = Map.copyOf(nodeSelector);
        annotations = Map.copyOf(annotations);
        spec = Map.copyOf(spec);
    }

    public void requireOnVolume(Path folder) {
        if (!folder.startsWith(mountPath)) {
            throw new LaunchFailed("The pods would not see " + folder + ", since the volume claim is mounted at "
                    + mountPath + ". See settings.kubernetes.mountPath.");
        }
    }
}
