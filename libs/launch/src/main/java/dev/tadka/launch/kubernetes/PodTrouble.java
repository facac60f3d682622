package dev.tadka.launch.kubernetes;

import io.fabric8.kubernetes.api.model.ContainerState;
import io.fabric8.kubernetes.api.model.Pod;
import io.fabric8.kubernetes.api.model.PodCondition;
import java.util.Optional;
import java.util.stream.Stream;

/** What the cluster says stands in a pod's way. None of it shows in the pod's own output. */
final class PodTrouble {

    private PodTrouble() {}

    static Optional<String> of(Pod pod) {
        return Stream.concat(
                        pod.getStatus().getConditions().stream().flatMap(PodTrouble::of),
                        pod.getStatus().getContainerStatuses().stream().flatMap(status -> of(status.getState())))
                .findFirst()
                .map(trouble -> "Pod " + pod.getMetadata().getName() + " " + trouble.replaceFirst("\\.?$", "."));
    }

    private static Stream<String> of(PodCondition condition) {
        return switch (condition.getType() + "=" + condition.getStatus()) {
            case "PodScheduled=False" -> Stream.of("cannot be scheduled: " + condition.getMessage());
            case "DisruptionTarget=True" -> Stream.of("was evicted: " + condition.getMessage());
            default -> Stream.empty();
        };
    }

    private static Stream<String> of(ContainerState state) {
        if (state.getWaiting() != null && state.getWaiting().getMessage() != null) {
            return Stream.of("cannot start: " + state.getWaiting().getMessage());
        }
        return state.getTerminated() != null
                        && "OOMKilled".equals(state.getTerminated().getReason())
                ? Stream.of("was killed for using more than its memory limit")
                : Stream.empty();
    }
}
