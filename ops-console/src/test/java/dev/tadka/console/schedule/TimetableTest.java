package dev.tadka.console.schedule;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TimetableTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 2 * * SUN   | Asia/Kolkata  | 2026-03-04T10:30:00Z | 2026-03-07T20:30:00Z
            0  2 * * 0    | UTC           | 2026-03-08T02:00:00Z | 2026-03-15T02:00:00Z
            0 2 1-7 * sun | UTC           | 2026-03-01T02:00:00Z | 2026-04-05T02:00:00Z
            @weekly       | UTC           | 2026-03-04T10:30:00Z | 2026-03-08T00:00:00Z
            @daily        | +02:00        | 2026-03-04T10:30:00Z | 2026-03-04T22:00:00Z
            0 2 * * SUN   | Europe/Berlin | 2026-03-28T12:00:00Z | 2026-03-29T01:00:00Z
            0 2 * * SUN   | Europe/Berlin | 2026-10-25T00:00:05Z | 2026-11-01T01:00:00Z
            30 2 * * SUN  | Europe/Berlin | 2026-10-25T01:10:00Z | 2026-11-01T01:30:00Z
            """)
    void eachTimeComesOnceInItsZoneEvenWhenTheClocksChange(String cron, String zone, Instant now, Instant next) {
        assertThat(Timetable.of(cron, zone).firstAfter(now)).isEqualTo(next);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0 0 2 * * SUN | UTC  | cron: must be five fields
            weekly        | UTC  | cron: must be five fields
            @fortnightly  | UTC  | cron: must be five fields
            0 25 * * SUN  | UTC  | HourOfDay
            0 2 * * FUN   | UTC  | a field does not take 'FUN'
            0 2 31 2 *    | UTC  | cron: names a day that never comes
            @daily        | Mars | zone: must be a time zone
            """)
    void whatCannotBeReadIsNamed(String cron, String zone, String complaint) {
        assertThatThrownBy(() -> Timetable.of(cron, zone).firstAfter(Instant.EPOCH))
                .hasMessageContaining(complaint);
    }
}
