package dev.tadka.contract.eval;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.models.ModelAt;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/** How answers are graded, which can be changed without asking for them again. */
public record GradingSettings(
        @Valid @Nullable ModelAt judge,
        @Min(1) @Max(10_000) Integer judgeSample,
        @Min(1) @Max(1_024) Integer concurrency,
        @Valid GateRule gate) {

    public GradingSettings(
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
