package dev.tadka.eval.replay;

import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ServerMetrics;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;

/** One model on one or more servers. A call that fails for a passing reason is tried again on the next server. */
public final class Respondent {
    private static final int TRIES = 6;

    private final List<ModelServer> servers;
    private final String name;
    private final Consumer<ModelServer> preparation;
    private final Duration firstPause;
    private final Set<ModelServer> prepared = ConcurrentHashMap.newKeySet();
    private final AtomicInteger turn = new AtomicInteger();

    Respondent(List<ModelServer> servers, String name, Consumer<ModelServer> preparation, Duration firstPause) {
        this.servers = servers;
        this.name = name;
        this.preparation = preparation;
        this.firstPause = firstPause;
    }

    /** The name to put in a request. */
    public String name() {
        return name;
    }

    /** Finds out that the model cannot be had before time is spent on another. */
    public void requireReady() throws InterruptedException {
        call(server -> server);
    }

    public Completion complete(ChatRequest request) throws InterruptedException {
        return call(server -> server.complete(request));
    }

    /** The metrics of those servers that give any. */
    Map<ModelServer, ServerMetrics> metrics() {
        var readings = new HashMap<ModelServer, ServerMetrics>();
        for (ModelServer server : servers) {
            try {
                readings.put(server, server.metrics(name));
            } catch (InferenceFailed unavailable) {
                // The report then leaves these figures out, which is no reason to lose the answers.
            }
        }
        return readings;
    }

    private <T> T call(Function<ModelServer, T> call) throws InterruptedException {
        int first = turn.getAndIncrement();
        for (int tries = 1; ; tries++) {
            ModelServer server = servers.get(Math.floorMod(first + tries, servers.size()));
            boolean wasPrepared = prepared.contains(server);
            try {
                if (!wasPrepared) {
                    preparation.accept(server);
                    prepared.add(server);
                }
                return call.apply(server);
            } catch (InferenceFailed failure) {
                // A vLLM that has restarted has forgotten its adapters.
                boolean forgot = wasPrepared && failure.kind() == InferenceFailed.Kind.UNKNOWN_MODEL;
                if (!(failure.isTransient() || forgot) || tries == TRIES * servers.size()) {
                    throw failure;
                }
                prepared.remove(server);
                if (tries % servers.size() == 0) {
                    Thread.sleep(firstPause.multipliedBy(1L << (tries / servers.size() - 1)));
                }
            }
        }
    }
}
