package dev.tadka.gen.teachers;

import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.gen.plan.PlannedRow;
import dev.tadka.gen.plan.Seeds;
import dev.tadka.gen.rows.Attempt;
import dev.tadka.gen.rows.Ledger;
import dev.tadka.gen.rows.Rejection.Reason;
import dev.tadka.gen.rows.RowChecks;
import dev.tadka.gen.rows.Verdict;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.Deadlines;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.Sampling;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** Puts rows to a teacher as questions, and marks and records what comes back. Safe to share between threads. */
public final class Examiner {
    private static final double TOP_P = 0.9;

    private final DatasetSettings settings;
    private final RowChecks checks;
    private final Ledger ledger;
    private final Runnable rowSettled;
    private final Consumer<Completion> answered;
    private final FailureWatch failures = new FailureWatch();

    /** @param rowSettled called once for each row that is kept or out of attempts, in this run or an earlier one */
    public Examiner(
            DatasetSettings settings,
            RowChecks checks,
            Ledger ledger,
            Runnable rowSettled,
            Consumer<Completion> answered) {
        this.settings = settings;
        this.checks = checks;
        this.ledger = ledger;
        this.rowSettled = rowSettled;
        this.answered = answered;
    }

    /** Empty if the row needs no further attempt. */
    Optional<Assignment> assign(PlannedRow row) {
        Optional<Integer> attempt = ledger.nextAttempt(row.id(), row.repeat() ? 1 : settings.retries() + 1);
        if (attempt.isEmpty()) {
            rowSettled.run();
        }
        return attempt.map(number -> new Assignment(row, number));
    }

    ChatRequest question(String model, Assignment assignment) {
        PlannedRow row = assignment.row();
        int maxTokens = switch (row.kind()) {
            case TEACHER_REQUEST -> settings.maxTokens().request();
            case TEACHER_ANSWER -> settings.maxTokens().answer();
            case TEACHER_RECIPE -> settings.maxTokens().recipe();
            case TEMPLATE -> throw new IllegalArgumentException("A template row needs no teacher");
        };
        // llama-server keeps 32 bits of a seed, and takes all ones to mean none.
        long seed =
                new Seeds(settings.seed()).of("sampling", row.id() + "/" + assignment.attempt()) & Integer.MAX_VALUE;
        Sampling sampling =
                Sampling.of(maxTokens, settings.temperature()).withTopP(TOP_P).withSeed(seed);
        return ChatRequest.of(model, row.prompt(), sampling).withDeadlines(new Deadlines(timeout(), timeout()));
    }

    Duration timeout() {
        return Duration.ofSeconds(settings.timeoutSeconds());
    }

    /** Returns the row's next attempt, if it needs and may have one. */
    Optional<Assignment> mark(Assignment assignment, Completion completion) {
        answered.accept(completion);
        PlannedRow row = assignment.row();
        String written = RowChecks.storable(completion.text());
        Verdict verdict = completion.isWhole()
                ? row.judge(written, checks)
                : row.unchecked(written)
                        .rejected(Reason.CUT_OFF, "The teacher did not finish within maxTokens or its context.");
        return record(assignment, verdict);
    }

    /** A repeat is no fault of the teacher's, and costs it nothing. */
    void turnAway(Assignment repeat) {
        Verdict verdict = repeat.row()
                .unchecked("")
                .rejected(
                        Reason.DUPLICATE, "Another row has the same request. More rows need more recipes or wordings.");
        ledger.record(repeat.row().attempt(repeat.attempt(), verdict));
        rowSettled.run();
    }

    Optional<Assignment> giveUp(Assignment assignment, InferenceFailed cause) {
        Verdict verdict = assignment
                .row()
                .unchecked("")
                .rejected(Reason.TEACHER_ERROR, RowChecks.storable(String.valueOf(cause.getMessage())));
        return record(assignment, verdict);
    }

    private Optional<Assignment> record(Assignment assignment, Verdict verdict) {
        Attempt stored = ledger.record(assignment.row().attempt(assignment.attempt(), verdict));
        failures.observe(stored);
        return assign(assignment.row());
    }
}
