package dev.tadka.gateway.backend;

import dev.tadka.gateway.GatewaySettings;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.ModelServer;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreakerRegistry;
import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Sends a request to one of a model's servers. It is tried elsewhere only until the first token has come. */
@Component
public class Replicas implements MeterBinder {
    private static final Logger LOG = LoggerFactory.getLogger(Replicas.class);
    private static final int BREAKER_WINDOW = 10;
    private static final int TRIAL_CALLS = 3;

    private final Placements placements;
    private final Deadlines deadlines;
    private final CircuitBreakerRegistry breakers;
    private final AtomicInteger turns = new AtomicInteger();

    Replicas(Placements placements, GatewaySettings settings) {
        this.placements = placements;
        this.deadlines = new Deadlines(settings.firstTokenTimeout(), settings.betweenTokensTimeout());
        this.breakers = CircuitBreakerRegistry.of(CircuitBreakerConfig.custom()
                .slidingWindowSize(BREAKER_WINDOW)
                .minimumNumberOfCalls(BREAKER_WINDOW)
                .failureRateThreshold(80)
                .waitDurationInOpenState(settings.breakerPause())
                .permittedNumberOfCallsInHalfOpenState(TRIAL_CALLS)
                .build());
    }

    @Override
    public void bindTo(MeterRegistry meters) {
        Gauge.builder(
                        "tadka.gateway.open.circuits",
                        () -> breakers.getAllCircuitBreakers().stream()
                                .filter(breaker -> breaker.getState() != CircuitBreaker.State.CLOSED)
                                .count())
                .description("Model servers that have been failing")
                .register(meters);
    }

    /** Decides which server is tried first. The calls for one answer share a turn, and so that server's cached prompt. */
    public int nextTurn() {
        return turns.getAndIncrement();
    }

    /**
     * Waits for the first token.
     *
     * @param request its model name and deadlines are filled in here
     * @throws InferenceFailed with the last server's failure, when none of them answers
     */
    public Reply open(ServedModel model, ChatRequest request, int turn) {
        var servers = new ArrayList<>(placements.serversOf(model));
        Collections.rotate(servers, turn);
        InferenceFailed failure = null;
        for (ModelServer server : servers) {
            CircuitBreaker breaker = breakers.circuitBreaker(server.uri().toString());
            if (!breaker.tryAcquirePermission()) {
                continue;
            }
            try {
                return openLoaded(server, model, request).reportingTo(breaker);
            } catch (InferenceFailed e) {
                failure = e;
            }
            if (failure.isTransient()) {
                breaker.onError(0, TimeUnit.SECONDS, failure);
            } else {
                breaker.releasePermission();
            }
            if (isTheCallersDoing(failure)) {
                break;
            }
            LOG.warn("{}", failure.getMessage());
        }
        throw failure != null
                ? failure
                : new InferenceFailed(Kind.UNREACHABLE, "Every server of the model has been failing");
    }

    private Reply openLoaded(ModelServer server, ServedModel model, ChatRequest request) {
        try {
            return openOn(server, model, request);
        } catch (InferenceFailed e) {
            if (e.kind() != Kind.UNKNOWN_MODEL) {
                throw e;
            }
            placements.forget(server, model);
            return openOn(server, model, request);
        }
    }

    private Reply openOn(ModelServer server, ServedModel model, ChatRequest request) {
        String name = placements.nameOn(server, model, deadlines.firstToken());
        return new Reply(server.stream(new ChatRequest(
                name, request.messages(), request.sampling(), request.stop(), request.jsonSchema(), 0, deadlines)));
    }

    private static boolean isTheCallersDoing(InferenceFailed failure) {
        return failure.kind() == Kind.CANCELLED
                || failure.kind() == Kind.PROMPT_TOO_LONG
                || failure.kind() == Kind.BAD_REQUEST;
    }
}
