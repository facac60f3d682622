package dev.tadka.eval.replay;

import dev.tadka.contract.eval.CacheUse;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.PooledModel;
import dev.tadka.inference.ServerMetrics;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;

/** Reads a model's servers once a second while it is replayed. */
final class CacheWatch implements AutoCloseable {
    private static final Duration INTERVAL = Duration.ofSeconds(1);

    private final PooledModel model;
    private final Map<ModelServer, ServerMetrics> before;
    private final Thread poller;
    private volatile double kvPeak = -1;

    CacheWatch(PooledModel model) {
        this.model = model;
        this.before = metrics();
        boolean hasGauge = before.values().stream()
                .anyMatch(metrics -> metrics.kvCacheUsage().isPresent());
        this.poller = Thread.startVirtualThread(hasGauge ? this::poll : () -> {});
    }

    CacheUse finish() throws InterruptedException {
        close();
        poller.join();
        Map<ModelServer, ServerMetrics> after = metrics();
        double hits = growth(after, ServerMetrics::prefixCacheHits);
        double queries = growth(after, ServerMetrics::prefixCacheQueries);
        // A counter that fell belongs to a server that restarted, and says nothing.
        return new CacheUse(
                queries > 0 && hits >= 0 && hits <= queries ? hits / queries : null, kvPeak < 0 ? null : kvPeak);
    }

    @Override
    public void close() {
        poller.interrupt();
    }

    private void poll() {
        try {
            while (true) {
                double now = metrics().values().stream()
                        .mapToDouble(metrics -> metrics.kvCacheUsage().orElse(-1))
                        .max()
                        .orElse(-1);
                kvPeak = Math.max(kvPeak, now);
                Thread.sleep(INTERVAL);
            }
        } catch (InterruptedException replayEnded) {
            Thread.currentThread().interrupt();
        }
    }

    /** The metrics of those servers that give any. */
    private Map<ModelServer, ServerMetrics> metrics() {
        var readings = new HashMap<ModelServer, ServerMetrics>();
        for (ModelServer server : model.servers()) {
            try {
                readings.put(server, server.metrics(model.id()));
            } catch (InferenceFailed unavailable) {
                // The report then leaves these figures out, which is no reason to lose the answers.
            }
        }
        return readings;
    }

    private double growth(Map<ModelServer, ServerMetrics> after, Function<ServerMetrics, OptionalDouble> counter) {
        double sum = 0;
        for (var reading : after.entrySet()) {
            ServerMetrics earlier = before.get(reading.getKey());
            if (earlier != null) {
                sum += counter.apply(reading.getValue()).orElse(0)
                        - counter.apply(earlier).orElse(0);
            }
        }
        return sum;
    }
}
