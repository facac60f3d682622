package dev.tadka.console.engine;

import dev.tadka.engines.supervisor.Engines;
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
import java.util.function.ToDoubleFunction;

/** An engine's own counters over a phase, which set its decoding against the memory wall. */
public final class DecodingCounters {

    private final ModelServers servers;
    private final ModelRole role;
    private final RunningEngine engine;
    private final List<ServerMetrics> before;

    public DecodingCounters(ModelServers servers, ModelRole role, RunningEngine engine) {
        this.role = role;
        this.servers = servers;
        this.engine = engine;
        this.before = read();
    }

    /** Has a phase take its figures from wherever the engine runs. */
    public static void watch(Phase phase, Engines engines, ModelRole role, RunningEngine engine) {
        engine.pid()
                .ifPresentOrElse(
                        phase::watch,
                        () -> phase.waitsOnBackend(engine.endpoints()).watchElsewhere(() -> engines.readings(role)));
    }

    /**
     * @param seconds in which it was asked
     * @param countsAll false where it answered as an adapter too, which llama-server counts apart, or shared the time with a judge
     */
    public void addTo(Phase phase, double seconds, boolean countsAll) {
        List<ServerMetrics> after = read();
        ToDoubleFunction<Function<ServerMetrics, OptionalDouble>> growth =
                counter -> sum(after, counter) - sum(before, counter);
        double tokens = growth.applyAsDouble(ServerMetrics::generatedTokens);
        phase.note(Signal.PREEMPTIONS, growth.applyAsDouble(ServerMetrics::preemptions));
        // An engine that was restarted meanwhile has counted from zero again.
        if (tokens > 0) {
            phase.note(
                    Signal.PREFIX_REUSE,
                    growth.applyAsDouble(ServerMetrics::prefixCacheHits)
                            / growth.applyAsDouble(ServerMetrics::prefixCacheQueries));
            if (countsAll) {
                phase.note(Signal.TOKENS, tokens / seconds)
                        .note(Signal.PASSES, growth.applyAsDouble(ServerMetrics::passes) / seconds / after.size());
            }
        }
        engine.size().ifPresent(size -> phase.note(Signal.WEIGHTS, (double) size.servedBytes()));
    }

    public OptionalDouble kvCacheUsage() {
        return read().stream()
                .flatMapToDouble(reading -> reading.kvCacheUsage().stream())
                .max();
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
