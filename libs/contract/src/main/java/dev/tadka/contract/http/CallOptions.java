package dev.tadka.contract.http;

import java.time.Clock;
import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * How long a caller waits.
 *
 * @param replyLimit for the reply to one try; null gives a read a minute, and a change as long as it takes
 * @param outageLimit for a service that is away; above zero, every call must be safe to repeat
 * @param onOutage hears of each try that met an outage and will be repeated
 */
public record CallOptions(
        @Nullable Duration replyLimit, Duration outageLimit, Consumer<CallRefused> onOutage, Clock clock) {

    /** One try. Loading an adapter, the slowest thing that is answered without a job, fits in its limit. */
    public static CallOptions oneTry(Clock clock) {
        return new CallOptions(Duration.ofMinutes(10), Duration.ZERO, _ -> {}, clock);
    }

    public CallOptions within(@Nullable Duration limit) {
        return new CallOptions(limit, outageLimit, onOutage, clock);
    }

    public CallOptions waitingOut(Duration outage) {
        return waitingOut(outage, onOutage);
    }

    public CallOptions waitingOut(Duration outage, Consumer<CallRefused> listener) {
        return new CallOptions(replyLimit, outage, listener, clock);
    }
}
