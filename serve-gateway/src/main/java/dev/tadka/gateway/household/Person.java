package dev.tadka.gateway.household;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One of the household, or a guest.
 *
 * @param rules in the cook's own words, so that a better reader understands them better
 * @param lastDay of a guest, in {@code zone}
 */
record Person(UUID id, String name, String rules, @Nullable LocalDate lastDay, String zone, long version) {
    boolean hasLeft(Clock clock) {
        return lastDay != null && lastDay.isBefore(LocalDate.now(clock.withZone(ZoneId.of(zone))));
    }
}
