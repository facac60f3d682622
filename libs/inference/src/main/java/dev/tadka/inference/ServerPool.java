package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.micrometer.tagged.TaggedCircuitBreakerMetrics;
import io.github.resilience4j.micrometer.tagged.TaggedRetryMetrics;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.retry.RetryRegistry;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** A service's model servers, each behind a circuit breaker. Make one for each service. */
public final class ServerPool implements MeterBinder, AutoCloseable {
    private static final int BREAKER_WINDOW = 10;
    private static final int FAILING_PERCENT = 80;
    private static final int TRIAL_CALLS = 3;
    private static final int ROUNDS = 6;
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(32);

    private record Placement(String modelId, URI server) {}

    private final ModelServers servers;
    private final Clock clock;
    private final IntervalFunction pauses;
    private final CircuitBreakerRegistry breakers;
    private final RetryRegistry retries;
    private final AtomicInteger turns = new AtomicInteger();
    private final Map<Placement, Future<String>> names = new ConcurrentHashMap<>();
    private final ExecutorService loading = Executors.newVirtualThreadPerTaskExecutor();

    /** @param pause how long a failing server is left alone; between rounds and between probes it doubles */
    public ServerPool(ModelServers servers, Duration pause, Clock clock) {
        this.servers = servers;
        this.clock = clock;
        this.pauses = IntervalFunction.ofExponentialBackoff(pause, 2, LONGEST_PAUSE);
        this.breakers = CircuitBreakerRegistry.of(CircuitBreakerConfig.custom()
                .slidingWindowSize(BREAKER_WINDOW)
                .minimumNumberOfCalls(BREAKER_WINDOW)
                .failureRateThreshold(FAILING_PERCENT)
                .waitDurationInOpenState(pause)
                .permittedNumberOfCallsInHalfOpenState(TRIAL_CALLS)
                // A long answer is no fault: only the deadlines decide what is too slow.
                .slowCallDurationThreshold(Duration.ofDays(1))
                .ignoreException(failure -> !isTransient(failure))
                .build());
        this.retries = RetryRegistry.of(RetryConfig.custom()
                .maxAttempts(ROUNDS)
                .intervalFunction(pauses)
                .retryOnException(ServerPool::isTransient)
                .build());
    }

    /**
     * @param id no other model of this pool has it
     * @param load makes a server serve the model, and returns the name to ask that server for
     */
    public PooledModel model(String id, ModelRole role, List<String> endpoints, Function<ModelServer, String> load) {
        List<ModelServer> all = endpoints.stream()
                .map(endpoint -> servers.at(role, endpoint))
                .distinct()
                .toList();
        return new PooledModel(this, id, all, load);
    }

    /** For a job that spreads its work itself. Its breaker is the job's own, since a fault may be too. */
    public ProbedServer probed(String job, ModelRole role, String endpoint) {
        ModelServer server = servers.at(role, endpoint);
        String name = server.uri() + " for " + job;
        return new ProbedServer(server, breakers.circuitBreaker(name), pauses, clock, () -> breakers.remove(name));
    }

    /** Decides which server is tried first. The calls for one answer share a turn, and so that server's cached prompt. */
    public int nextTurn() {
        return turns.getAndIncrement();
    }

    public long openCircuits() {
        return breakers.getAllCircuitBreakers().stream()
                .filter(breaker -> breaker.getState() != CircuitBreaker.State.CLOSED)
                .count();
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        TaggedCircuitBreakerMetrics.ofCircuitBreakerRegistry(breakers).bindTo(meters);
        TaggedRetryMetrics.ofRetryRegistry(retries).bindTo(meters);
    }

    @Override
    public void close() {
        loading.shutdownNow();
    }

    CircuitBreaker breakerOf(ModelServer server) {
        return breakers.circuitBreaker(server.uri().toString());
    }

    Retry retry() {
        return retries.retry("model-servers");
    }

    /** The name to ask this server for. Requests that arrive together share one loading. */
    String nameOn(ModelServer server, String modelId, Function<ModelServer, String> load, Duration limit) {
        Future<String> name = names.compute(
                new Placement(modelId, server.uri()),
                (_, known) -> known == null || known.state() == Future.State.FAILED
                        ? loading.submit(() -> load.apply(server))
                        : known);
        try {
            return name.get(limit.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            throw e.getCause() instanceof InferenceFailed failure
                    ? failure
                    : new InferenceFailed(Kind.ADAPTER_REFUSED, "The model could not be loaded: " + e.getCause());
        } catch (TimeoutException e) {
            throw new InferenceFailed(Kind.TIMED_OUT, "The model server at " + server.uri() + " is not ready yet");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InferenceFailed(Kind.CANCELLED, "The request was cancelled");
        }
    }

    void remember(ModelServer server, String modelId, String name) {
        names.put(new Placement(modelId, server.uri()), CompletableFuture.completedFuture(name));
    }

    void forget(ModelServer server, String modelId) {
        names.computeIfPresent(new Placement(modelId, server.uri()), (_, known) -> known.isDone() ? null : known);
    }

    private static boolean isTransient(Throwable failure) {
        return failure instanceof InferenceFailed known && known.isTransient();
    }
}
