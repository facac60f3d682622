package dev.tadka.engines.supervisor;

import dev.tadka.engines.supervisor.Assignment.State;
import dev.tadka.inference.Role;
import dev.tadka.launch.Launched;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A role has one of these for each of its hosts.
 *
 * @param managed false when someone else runs the server; its state is then that of its last check
 * @param pid for an engine on a host, that of its SSH connection
 * @param restarts crashes in a row
 */
public record EngineView(
        Role role,
        @Nullable String host,
        String model,
        @Nullable String revision,
        List<URI> endpoints,
        boolean managed,
        State state,
        @Nullable Long pid,
        double loadSeconds,
        int restarts,
        int hangs,
        @Nullable String error) {

    static EngineView of(Seat seat, Assignment held, EngineProcesses processes) {
        Optional<Launched> process = held.own() ? processes.serving(seat, held.choice()) : Optional.empty();
        boolean hasEnded = held.own() && held.state() == State.RUNNING && process.isEmpty();
        return new EngineView(
                seat.role(),
                held.own() ? seat.host(held.choice()).orElse(null) : null,
                held.choice().model(),
                held.choice().revision(),
                held.own() ? List.of(processes.endpoint(seat)) : held.endpoints(),
                held.own(),
                hasEnded ? State.STOPPED : held.state(),
                process.map(Launched::pid).orElse(null),
                held.loadSeconds(),
                held.restarts(),
                held.hangs(),
                held.error());
    }
}
