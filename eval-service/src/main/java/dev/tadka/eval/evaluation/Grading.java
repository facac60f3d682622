package dev.tadka.eval.evaluation;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.models.ModelAt;
import dev.tadka.eval.report.GateRule;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** How answers are graded, which can be changed without asking for them again. */
record Grading(
        @Valid @Nullable ModelAt judge,
        @Min(1) @Max(10_000) Integer judgeSample,
        @Min(1) @Max(1_024) Integer concurrency,
        @Valid GateRule gate) {

    Grading(
            @Nullable ModelAt judge,
            @Nullable Integer judgeSample,
            @Nullable Integer concurrency,
            @Nullable GateRule gate) {
        EvaluationSettings usual = EvaluationSettings.usual();
        this.judge = judge;
        this.judgeSample = requireNonNullElse(judgeSample, usual.judgeSample());
        this.concurrency = requireNonNullElse(concurrency, usual.concurrency());
        this.gate = requireNonNullElse(gate, usual.gate());
    }
}
