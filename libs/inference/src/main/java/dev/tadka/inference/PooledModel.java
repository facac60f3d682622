package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import io.github.resilience4j.circuitbreaker.CallNotPermittedException;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One model on the servers of a pool, which take turns. When none answers, the last one's failure is thrown. */
public record PooledModel(ServerPool pool, String id, List<ModelServer> servers, Function<ModelServer, String> load) {
    private static final Logger LOG = LoggerFactory.getLogger(PooledModel.class);

    public List<URI> endpoints() {
        return servers.stream().map(ModelServer::uri).toList();
    }

    /** Loads the model on every server, or fails at the first that cannot serve it. */
    public void loadEverywhere() {
        servers.forEach(server -> pool.remember(server, id, load.apply(server)));
    }

    /** Has each server checked again at its next use, since it may have been given another model meanwhile. */
    public PooledModel anew() {
        servers.forEach(server -> pool.forget(server, id));
        return this;
    }

    /** Finds out that the model cannot be had before time is spent on another. */
    public void requireReady() throws InterruptedException {
        inRounds(server -> nameOn(server, Deadlines.PATIENT));
    }

    /**
     * For someone who is waiting: it returns at the first token, after which no other server can take over. Each server
     * is tried once, and one that has been failing not at all.
     */
    public ChatStream open(ChatRequest request, int turn) {
        InferenceFailed failure = null;
        for (ModelServer server : inTurn(turn)) {
            CircuitBreaker breaker = pool.breakerOf(server);
            if (!breaker.tryAcquirePermission()) {
                continue;
            }
            long started = System.nanoTime();
            try {
                return ask(server, request, ChatStream::begun).reportingTo(breaker, started);
            } catch (InferenceFailed e) {
                breaker.onError(System.nanoTime() - started, TimeUnit.NANOSECONDS, e);
                if (e.kind() == Kind.CANCELLED || e.kind() == Kind.PROMPT_TOO_LONG || e.kind() == Kind.BAD_REQUEST) {
                    throw e;
                }
                LOG.warn("{}", e.getMessage());
                failure = e;
            } catch (RuntimeException e) {
                // A trial call that is never accounted for would keep the circuit half open for good.
                breaker.releasePermission();
                throw e;
            }
        }
        throw failure != null
                ? failure
                : new InferenceFailed(Kind.UNREACHABLE, "Every server of the model has been failing");
    }

    /** For a job: it waits for the whole answer, and goes round the servers several times to outlast a restart. */
    public Completion complete(ChatRequest request) throws InterruptedException {
        return inRounds(server -> ask(server, request, stream -> {
            try (stream) {
                return stream.completion();
            }
        }));
    }

    private <T> T inRounds(Function<ModelServer, T> call) throws InterruptedException {
        int turn = pool.nextTurn();
        try {
            return pool.retry().executeSupplier(() -> oneRound(turn, call));
        } catch (InferenceFailed e) {
            if (Thread.interrupted()) {
                throw new InterruptedException(e.getMessage());
            }
            throw e;
        }
    }

    /** A server that has been failing is still asked last, or a job could give up while other calls prove it mended. */
    private <T> T oneRound(int turn, Function<ModelServer, T> call) {
        var waiting = new ArrayDeque<>(inTurn(turn));
        var passedOver = new HashSet<ModelServer>();
        while (true) {
            ModelServer server = waiting.remove();
            try {
                return passedOver.contains(server)
                        ? call.apply(server)
                        : pool.breakerOf(server).executeSupplier(() -> call.apply(server));
            } catch (CallNotPermittedException failing) {
                passedOver.add(server);
                waiting.add(server);
            } catch (InferenceFailed e) {
                if (waiting.isEmpty() || !e.isTransient()) {
                    throw e;
                }
            }
        }
    }

    private <T> T ask(ModelServer server, ChatRequest request, Function<ChatStream, T> read) {
        Supplier<T> asking = () -> read.apply(server.stream(request.forModel(nameOn(server, request.deadlines()))));
        try {
            return asking.get();
        } catch (InferenceFailed e) {
            if (e.kind() != Kind.UNKNOWN_MODEL) {
                throw e;
            }
            // A vLLM that has restarted has forgotten its adapters.
            pool.forget(server, id);
            return asking.get();
        }
    }

    private String nameOn(ModelServer server, Deadlines deadlines) {
        return pool.nameOn(server, id, load, deadlines.firstToken());
    }

    private List<ModelServer> inTurn(int turn) {
        var rotated = new ArrayList<>(servers);
        Collections.rotate(rotated, turn);
        return rotated;
    }
}
