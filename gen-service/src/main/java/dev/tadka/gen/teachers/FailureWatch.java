package dev.tadka.gen.teachers;

import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.gen.rows.Rejection;
import dev.tadka.gen.rows.Rejection.Reason;
import dev.tadka.gen.rows.RowAttempt;
import java.util.EnumMap;
import java.util.Map;

/**
 * Ends a job whose teacher is wasting its time. Only first attempts count, since retries are the hard rows by
 * definition.
 */
final class FailureWatch {
    private static final int FEWEST_TO_JUDGE = 50;
    private static final double LOWEST_PASS_RATE = 0.1;
    /** Catches a teacher that goes bad late. Duplicates are left out: they only show a small corpus running dry. */
    private static final int LONGEST_FAILING_RUN = 200;

    private final Map<Reason, Integer> reasons = new EnumMap<>(Reason.class);
    private int judged;
    private int kept;
    private int failingRun;

    synchronized void observe(RowAttempt attempt) {
        if (attempt.attempt() > 1) {
            return;
        }
        judged++;
        Rejection rejection = attempt.rejection();
        if (rejection == null) {
            kept++;
            failingRun = 0;
            return;
        }
        reasons.merge(rejection.reason(), 1, Integer::sum);
        failingRun += rejection.reason() == Reason.DUPLICATE ? 0 : 1;
        boolean badFromTheStart =
                judged >= FEWEST_TO_JUDGE && kept < FEWEST_TO_JUDGE && kept < judged * LOWEST_PASS_RATE;
        if (badFromTheStart || failingRun >= LONGEST_FAILING_RUN) {
            throw new JobFailed("Nearly all of the teacher's %s fail: %d of %d passed in all (%s). The last: %s"
                    .formatted(
                            badFromTheStart ? "rows" : "latest rows",
                            kept,
                            judged,
                            DatasetSummary.inWords(reasons),
                            rejection.detail()));
        }
    }
}
