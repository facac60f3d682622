package dev.tadka.engines.supervisor;

import dev.tadka.engines.local.ModelSize;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * A role's model, loaded and answering.
 *
 * @param choice starts this same engine again
 * @param pid the root of the engine's process tree, whose children do the work; empty when it runs elsewhere
 * @param loadSeconds from the engine's launch to its first token, on the slowest host; 0 when someone else runs it
 */
public record RunningEngine(
        ModelChoice choice, List<URI> endpoints, OptionalLong pid, double loadSeconds, Optional<ModelSize> size) {

    public RunningEngine {
        endpoints = List.copyOf(endpoints);
    }

    /** One model's engines on several hosts. */
    static RunningEngine together(List<RunningEngine> parts) {
        RunningEngine first = parts.getFirst();
        return new RunningEngine(
                first.choice,
                parts.stream().flatMap(part -> part.endpoints.stream()).toList(),
                first.pid,
                parts.stream().mapToDouble(RunningEngine::loadSeconds).max().orElseThrow(),
                first.size);
    }
}
