package dev.tadka.engines.supervisor;

import dev.tadka.contract.console.EngineState;
import dev.tadka.contract.console.EngineView;
import dev.tadka.launch.Launched;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The model that holds a seat until its role is freed.
 *
 * @param endpoints of servers that someone else runs; those of our own follow from the seat
 * @param own whether this console runs the engine
 * @param restarts crashes in a row
 * @param hangs restarts for hanging, since a run started it
 */
record EngineAssignment(
        int formatVersion,
        ModelChoice choice,
        List<URI> endpoints,
        boolean own,
        EngineState state,
        double loadSeconds,
        int restarts,
        int hangs,
        @Nullable String error) {

    private static final int FORMAT_VERSION = 1;

    static EngineAssignment outside(ModelChoice choice, List<URI> endpoints) {
        return new EngineAssignment(FORMAT_VERSION, choice, endpoints, false, EngineState.RUNNING, 0, 0, 0, null);
    }

    static EngineAssignment own(ModelChoice choice) {
        return new EngineAssignment(FORMAT_VERSION, choice, List.of(), true, EngineState.STARTING, 0, 0, 0, null);
    }

    EngineAssignment restarting(int crashes, int timesHung) {
        return new EngineAssignment(
                FORMAT_VERSION, choice, endpoints, own, EngineState.STARTING, loadSeconds, crashes, timesHung, null);
    }

    EngineAssignment running(double seconds) {
        return new EngineAssignment(
                FORMAT_VERSION, choice, endpoints, own, EngineState.RUNNING, seconds, restarts, hangs, null);
    }

    EngineAssignment failed(String reason) {
        return new EngineAssignment(
                FORMAT_VERSION, choice, endpoints, own, EngineState.FAILED, loadSeconds, restarts, hangs, reason);
    }

    EngineView view(EngineSeat seat, EngineProcesses processes) {
        Optional<Launched> process = own ? processes.serving(seat, choice) : Optional.empty();
        boolean hasEnded = own && state == EngineState.RUNNING && process.isEmpty();
        return new EngineView(
                seat.role().label(),
                own ? seat.place(choice).orElse(null) : null,
                choice.servedName(),
                choice.revision(),
                own ? List.of(processes.endpoint(seat, choice)) : endpoints,
                own,
                hasEnded ? EngineState.STOPPED : state,
                process.map(Launched::pid).filter(pid -> pid > 0).orElse(null),
                loadSeconds,
                restarts,
                hangs,
                error);
    }
}
