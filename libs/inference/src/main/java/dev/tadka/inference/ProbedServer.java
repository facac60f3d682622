package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.core.IntervalFunction;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A server of a pool whose circuit is opened by its user at the first failure, and closed only after a probe. */
public final class ProbedServer implements AutoCloseable {
    private final ModelServer server;
    private final CircuitBreaker breaker;
    private final IntervalFunction pauses;
    private final Clock clock;
    private final Runnable release;
    private final AtomicInteger probesSinceAnAnswer = new AtomicInteger();
    private @Nullable InferenceFailed fault;

    ProbedServer(ModelServer server, CircuitBreaker breaker, IntervalFunction pauses, Clock clock, Runnable release) {
        this.server = server;
        this.breaker = breaker;
        this.pauses = pauses;
        this.clock = clock;
        this.release = release;
    }

    public URI uri() {
        return server.uri();
    }

    public Completion complete(ChatRequest request) {
        long started = System.nanoTime();
        try {
            Completion completion = server.complete(request);
            breaker.onSuccess(System.nanoTime() - started, TimeUnit.NANOSECONDS);
            probesSinceAnAnswer.set(0);
            return completion;
        } catch (InferenceFailed e) {
            breaker.onError(System.nanoTime() - started, TimeUnit.NANOSECONDS, e);
            throw e;
        }
    }

    /** Why it is set aside; empty while it is in service. */
    public synchronized Optional<InferenceFailed> fault() {
        return Optional.ofNullable(fault);
    }

    /** Returns whether it was in service until now. */
    public synchronized boolean setAside(InferenceFailed cause) {
        boolean wasInService = fault == null;
        fault = cause;
        breaker.transitionToForcedOpenState();
        return wasInService;
    }

    public synchronized void takeBack() {
        fault = null;
        breaker.transitionToClosedState();
        notifyAll();
    }

    public synchronized void awaitService() throws InterruptedException {
        while (fault != null) {
            wait();
        }
    }

    /**
     * Returns once the model has written a token, which a hung engine that reports healthy cannot do. The pauses grow
     * until a real request is answered, so a server that passes probes and fails requests is tried ever less.
     *
     * @param stillDown hears of each probe that fails, and of when it was sent
     */
    public void probeUntilItWrites(String model, Duration limit, BiConsumer<InferenceFailed, Instant> stillDown)
            throws InterruptedException {
        while (true) {
            Thread.sleep(pauses.apply(probesSinceAnAnswer.incrementAndGet()));
            Instant askedAt = clock.instant();
            try {
                server.probe(model, limit);
                return;
            } catch (InferenceFailed e) {
                if (e.kind() == Kind.CANCELLED) {
                    throw e;
                }
                stillDown.accept(e, askedAt);
            }
        }
    }

    @Override
    public void close() {
        release.run();
    }
}
