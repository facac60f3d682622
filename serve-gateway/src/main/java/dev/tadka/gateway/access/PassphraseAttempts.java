package dev.tadka.gateway.access;

import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.SequencedMap;

/**
 * Limits tries at the passphrase for each device, so that someone else's wrong guesses do not lock the cook out. A
 * wider limit holds for all together, since one guesser may have many addresses.
 */
final class PassphraseAttempts {
    static final int A_MINUTE_EACH = 10;
    static final int A_MINUTE_IN_ALL = 100;
    private static final int DEVICES_REMEMBERED = 1000;

    private final Duration period;
    private final RateLimiter all;
    private final SequencedMap<String, RateLimiter> devices = new LinkedHashMap<>();

    PassphraseAttempts(Duration period) {
        this.period = period;
        this.all = limiter(A_MINUTE_IN_ALL);
    }

    /** @param forwarded the X-Forwarded-For header, or nothing */
    synchronized boolean allow(String peer, String forwarded) {
        RateLimiter own = devices.computeIfAbsent(deviceOf(peer, forwarded), _ -> limiter(A_MINUTE_EACH));
        if (devices.size() > DEVICES_REMEMBERED) {
            devices.pollFirstEntry();
        }
        return own.acquirePermission() && all.acquirePermission();
    }

    /** A proxy on this machine puts its caller's address last. Whatever comes before that, the caller wrote. */
    private static String deviceOf(String peer, String forwarded) {
        return forwarded.isEmpty() || !Loopback.isOwn(peer)
                ? peer
                : forwarded.substring(forwarded.lastIndexOf(',') + 1).strip();
    }

    private RateLimiter limiter(int tries) {
        return RateLimiter.of(
                "sign-in",
                RateLimiterConfig.custom()
                        .limitForPeriod(tries)
                        .limitRefreshPeriod(period)
                        .timeoutDuration(Duration.ZERO)
                        .build());
    }
}
