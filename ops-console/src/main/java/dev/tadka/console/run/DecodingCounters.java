package dev.tadka.console.run;

import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.ServerMetrics;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.measuring.Phase;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.Function;

/** An engine's own counters over a phase, which set its decoding against the memory wall. */
final class DecodingCounters {
    private final ModelServers servers;
    private final ModelRole role;
    private final RunningEngine engine;
    private final List<ServerMetrics> before;
    private final long startedNanos = System.nanoTime();

    DecodingCounters(ModelServers servers, ModelRole role, RunningEngine engine) {
        this.role = role;
        this.servers = servers;
        this.engine = engine;
        this.before = read();
    }

    /** llama-server counts each adapter apart from its base model, so only a teacher's counts are whole. */
    void addTo(Phase phase) {
        List<ServerMetrics> after = read();
        double seconds = (System.nanoTime() - startedNanos) / 1e9;
        phase.note(
                Signal.PREEMPTIONS, sum(after, ServerMetrics::preemptions) - sum(before, ServerMetrics::preemptions));
        if (role == ModelRole.TEACHER) {
            double passes = sum(after, ServerMetrics::passes) - sum(before, ServerMetrics::passes);
            double tokens = sum(after, ServerMetrics::generatedTokens) - sum(before, ServerMetrics::generatedTokens);
            // An engine that was restarted meanwhile has counted from zero again.
            if (tokens > 0) {
                phase.note(Signal.TOKENS, tokens / seconds).note(Signal.PASSES, passes / seconds / after.size());
            }
        }
        engine.size().ifPresent(size -> phase.note(Signal.WEIGHTS, (double) size.servedBytes()));
    }

    private List<ServerMetrics> read() {
        try {
            return engine.endpoints().stream()
                    .map(endpoint ->
                            servers.at(role, endpoint).metrics(engine.choice().servedName()))
                    .toList();
        } catch (InferenceFailed noMetrics) {
            return List.of();
        }
    }

    private static double sum(List<ServerMetrics> readings, Function<ServerMetrics, OptionalDouble> counter) {
        return readings.stream()
                .mapToDouble(reading -> counter.apply(reading).orElse(Double.NaN))
                .reduce(Double::sum)
                .orElse(Double.NaN);
    }
}
