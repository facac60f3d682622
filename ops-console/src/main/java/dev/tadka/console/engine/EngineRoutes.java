package dev.tadka.console.engine;

import dev.tadka.console.engine.Assignment.State;
import dev.tadka.inference.Role;
import dev.tadka.launch.Launched;
import dev.tadka.platform.web.Page;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import jakarta.validation.Valid;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.web.bind.annotation.DeleteMapping;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/engines")
class EngineRoutes {

    /**
     * A role has one of these for each of its hosts.
     *
     * @param managed false when someone else runs the server; its state is then that of its last check
     * @param pid for an engine on a host, that of its SSH connection
     * @param restarts crashes in a row
     */
    record EngineView(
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
            @Nullable String error) {}

    private final Engines engines;
    private final EngineProcesses processes;
    private final Assignments assignments;

    EngineRoutes(Engines engines, EngineProcesses processes, Assignments assignments) {
        this.engines = engines;
        this.processes = processes;
        this.assignments = assignments;
    }

    @GetMapping
    Page<EngineView> list(@Valid @ParameterObject Paging paging) {
        return paging.slice(assignments.seats().stream()
                .flatMap(seat -> assignments.find(seat).map(held -> view(seat, held)).stream())
                .toList());
    }

    @DeleteMapping("/{role}")
    @ResponseStatus(HttpStatus.NO_CONTENT)
    void free(@PathVariable String role) {
        engines.dismiss(Stream.of(Role.values())
                .filter(each -> each.label().equals(role))
                .findAny()
                .orElseThrow(
                        () -> Problems.notFound("There is no such role. The roles are teacher, student and judge.")));
    }

    private EngineView view(Seat seat, Assignment held) {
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
