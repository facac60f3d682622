package dev.tadka.gateway.backend;

import dev.tadka.gateway.GatewaySettings;
import dev.tadka.gateway.streaming.HangUps;
import dev.tadka.platform.web.Problems;
import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.stereotype.Component;
import org.springframework.web.ErrorResponseException;

/** Turns away at once what the gateway has no room for, before any answer has begun. */
@Component
public class Admission {
    private final RateLimiter rate;
    private final Bulkhead room;
    private final HangUps hangUps;

    Admission(GatewaySettings settings, HangUps hangUps) {
        this.hangUps = hangUps;
        this.rate = RateLimiter.of(
                "requests",
                RateLimiterConfig.custom()
                        .limitForPeriod(settings.maxRequestsPerSecond())
                        .limitRefreshPeriod(Duration.ofSeconds(1))
                        .timeoutDuration(Duration.ZERO)
                        .build());
        this.room = Bulkhead.of(
                "requests",
                BulkheadConfig.custom()
                        .maxConcurrentCalls(settings.maxConcurrentRequests())
                        .maxWaitDuration(Duration.ZERO)
                        .build());
    }

    /** Held for as long as the request is being answered. If the caller leaves meanwhile, the thread is interrupted. */
    public interface Seat extends AutoCloseable {
        @Override
        void close();
    }

    public Seat admit() {
        if (!rate.acquirePermission()) {
            throw comeBack(HttpStatus.TOO_MANY_REQUESTS, "Too many requests at once. Please try again in a moment.", 1);
        }
        if (!room.tryAcquirePermission()) {
            throw comeBack(HttpStatus.SERVICE_UNAVAILABLE, "The kitchen is full. Please try again in a moment.", 5);
        }
        Runnable stopWatching = hangUps.watch();
        return () -> {
            stopWatching.run();
            room.onComplete();
        };
    }

    public static ErrorResponseException comeBack(HttpStatus status, String detail, int seconds) {
        ErrorResponseException refusal = Problems.of(status, detail);
        refusal.getHeaders().set(HttpHeaders.RETRY_AFTER, String.valueOf(seconds));
        return refusal;
    }
}
