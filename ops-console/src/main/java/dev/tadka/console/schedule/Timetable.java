package dev.tadka.console.schedule;

import dev.tadka.platform.web.Problems;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.springframework.scheduling.support.CronExpression;

/** The times that a cron expression names in a time zone. What cannot be read is refused with a 400. */
record Timetable(CronExpression times, ZoneId zone) {
    private static final String FORM =
            "must be five fields (minute, hour, day, month, weekday) such as \"0 2 * * SUN\", or @hourly, @daily,"
                    + " @weekly or @monthly";

    static Timetable of(String cron, String zone) {
        try {
            return new Timetable(parse(cron.strip()), ZoneId.of(zone));
        } catch (DateTimeException unknown) {
            throw Problems.badField("zone", "must be a time zone such as Asia/Kolkata or UTC");
        }
    }

    /**
     * Counts by the clock on the wall. A time that a change to summer time skips therefore comes an hour later, and one
     * that the change back repeats comes once.
     */
    Instant firstAfter(Instant moment) {
        LocalDateTime wall = LocalDateTime.ofInstant(moment, zone);
        do {
            wall = times.next(wall);
            if (wall == null) {
                throw Problems.badField("cron", "names a day that never comes");
            }
        } while (!wall.atZone(zone).toInstant().isAfter(moment));
        return wall.atZone(zone).toInstant();
    }

    private static CronExpression parse(String cron) {
        if (cron.startsWith("@") ? !CronExpression.isValidExpression(cron) : cron.split("\\s+", -1).length != 5) {
            throw Problems.badField("cron", FORM);
        }
        try {
            // Spring's expressions begin with a field for the second.
            return CronExpression.parse(cron.startsWith("@") ? cron : "0 " + cron.replaceAll("\\s+", " "));
        } catch (IllegalArgumentException fault) {
            // Its message quotes the expression with the second that was added here, and a word as a bad number.
            String cause = String.valueOf(fault.getMessage())
                    .replaceFirst(" in cron expression.*", "")
                    .replaceFirst("For input string: \".*\"", "a field does not take");
            throw Problems.badField("cron", "cannot be read: " + cause);
        }
    }
}
