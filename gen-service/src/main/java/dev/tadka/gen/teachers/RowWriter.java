package dev.tadka.gen.teachers;

import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.gen.plan.PlannedRow;
import dev.tadka.gen.plan.Seeds;
import dev.tadka.gen.rows.CheckedRow;
import dev.tadka.gen.rows.Rejection.Reason;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.gen.rows.RowChecks;
import dev.tadka.gen.rows.RowLedger;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.Sampling;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** Words rows as questions for a teacher, and checks and records what comes back. Safe to share between threads. */
public final class RowWriter {
    private static final double TOP_P = 0.9;

    private final DatasetSettings settings;
    private final RowChecks checks;
    private final RowLedger ledger;
    private final Runnable rowSettled;
    private final Consumer<Completion> answered;
    private final FailureWatch failures = new FailureWatch();

    /** @param rowSettled called once for each row that is kept or out of attempts, in this run or an earlier one */
    public RowWriter(
            DatasetSettings settings,
            RowChecks checks,
            RowLedger ledger,
            Runnable rowSettled,
            Consumer<Completion> answered) {
        this.settings = settings;
        this.checks = checks;
        this.ledger = ledger;
        this.rowSettled = rowSettled;
        this.answered = answered;
    }

    /** Empty if the row needs no further attempt. */
    Optional<PendingRow> assign(PlannedRow row) {
        Optional<Integer> attempt = ledger.nextAttempt(row.id(), row.repeat() ? 1 : settings.retries() + 1);
        if (attempt.isEmpty()) {
            rowSettled.run();
        }
        return attempt.map(number -> new PendingRow(row, number));
    }

    ChatRequest question(String model, PendingRow pending) {
        PlannedRow row = pending.row();
        int maxTokens = switch (row.kind()) {
            case TEACHER_REQUEST -> settings.maxTokens().request();
            case TEACHER_ANSWER -> settings.maxTokens().answer();
            case TEACHER_RECIPE -> settings.maxTokens().recipe();
            case TEMPLATE -> throw new IllegalArgumentException("A template row needs no teacher");
        };
        // llama-server keeps 32 bits of a seed, and takes all ones to mean none.
        long seed = new Seeds(settings.seed()).of("sampling", row.id() + "/" + pending.attempt()) & Integer.MAX_VALUE;
        Sampling sampling =
                Sampling.of(maxTokens, settings.temperature()).withTopP(TOP_P).withSeed(seed);
        return ChatRequest.of(model, row.prompt(), sampling).withDeadlines(new Deadlines(timeout(), timeout()));
    }

    Duration timeout() {
        return Duration.ofSeconds(settings.timeoutSeconds());
    }

    /** Returns the row's next attempt, if it needs and may have one. */
    Optional<PendingRow> mark(PendingRow pending, Completion completion) {
        answered.accept(completion);
        PlannedRow row = pending.row();
        String written = RowChecks.storable(completion.text());
        CheckedRow checked = completion.isWhole()
                ? row.judge(written, checks)
                : row.unchecked(written)
                        .rejected(Reason.CUT_OFF, "The teacher did not finish within maxTokens or its context.");
        return record(pending, checked);
    }

    /** A repeat is no fault of the teacher's, and costs it nothing. */
    void turnAway(PendingRow repeat) {
        CheckedRow checked = repeat.row()
                .unchecked("")
                .rejected(
                        Reason.DUPLICATE, "Another row has the same request. More rows need more recipes or wordings.");
        ledger.record(repeat.row().attempt(repeat.attempt(), checked));
        rowSettled.run();
    }

    Optional<PendingRow> giveUp(PendingRow pending, InferenceFailed cause) {
        CheckedRow checked = pending.row()
                .unchecked("")
                .rejected(Reason.TEACHER_ERROR, RowChecks.storable(String.valueOf(cause.getMessage())));
        return record(pending, checked);
    }

    private Optional<PendingRow> record(PendingRow pending, CheckedRow checked) {
        RowAttempt stored = ledger.record(pending.row().attempt(pending.attempt(), checked));
        failures.observe(stored);
        return assign(pending.row());
    }
}
