package dev.tadka.gateway.household;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonTest {
    @ParameterizedTest
    @CsvSource({
        "America/Los_Angeles, 2030-01-05T07:59:00Z, false",
        "America/Los_Angeles, 2030-01-05T08:00:00Z, true",
        "Asia/Kolkata, 2030-01-04T18:29:00Z, false",
        "Asia/Kolkata, 2030-01-04T18:30:00Z, true"
    })
    void aGuestLeavesAtTheHouseholdsMidnightWhateverTheServersZone(String zone, Instant now, boolean hasLeft) {
        var guest = new Person(UUID.randomUUID(), "Guest", "no dairy", LocalDate.of(2030, 1, 4), zone, 1);

        assertThat(guest.hasLeft(Clock.fixed(now, ZoneOffset.UTC))).isEqualTo(hasLeft);
    }
}
