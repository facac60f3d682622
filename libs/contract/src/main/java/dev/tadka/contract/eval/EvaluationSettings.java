package dev.tadka.contract.eval;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.models.ModelAt;
import jakarta.validation.Valid;
import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The {@code evaluate} section of a pipeline.
 *
 * @param set {@code test} for the dataset's test split, {@code hard} or {@code exclusions} for a built-in suite, or an evaluation set's id
 * @param requests at most this many of the set are replayed
 * @param seeds how many times each is asked
 * @param breakLoops whether the sampler weighs against repetition, as the gateway's does
 * @param unaided whether the models are shown no recipe to start from
 * @param againstInService whether a run's candidate also faces the tuned model in service
 * @param judgeSample at most this many of the requests go to the judge
 */
public record EvaluationSettings(
        @Pattern(
                regexp = "test|hard|exclusions|[0-9a-f]{64}",
                message = "must be test, hard, exclusions or the id of an evaluation set")
        String set,

        @Min(1) @Max(10_000) Integer requests,
        @Min(1) @Max(20) Integer seeds,
        @Min(1) @Max(1_024) Integer concurrency,
        @Min(1) @Max(8_192) Integer maxTokens,
        @DecimalMin("0") @DecimalMax("2") Double temperature,
        Boolean breakLoops,
        Boolean unaided,
        Boolean againstInService,
        @Min(1) @Max(10_000) Integer judgeSample,
        @Valid GateRule gate) {

    public static final String TEST_SPLIT = "test";
    /** The sets that ship with Tadka. */
    public static final List<String> SUITES = List.of("hard", "exclusions");

    public EvaluationSettings(
            @Nullable String set,
            @Nullable Integer requests,
            @Nullable Integer seeds,
            @Nullable Integer concurrency,
            @Nullable Integer maxTokens,
            @Nullable Double temperature,
            @Nullable Boolean breakLoops,
            @Nullable Boolean unaided,
            @Nullable Boolean againstInService,
            @Nullable Integer judgeSample,
            @Nullable GateRule gate) {
        this.set = requireNonNullElse(set, TEST_SPLIT);
        this.requests = requireNonNullElse(requests, 1_000);
        this.seeds = requireNonNullElse(seeds, 3);
        this.concurrency = requireNonNullElse(concurrency, 64);
        this.maxTokens = requireNonNullElse(maxTokens, 800);
        this.temperature = requireNonNullElse(temperature, 0.7);
        this.breakLoops = requireNonNullElse(breakLoops, true);
        this.unaided = requireNonNullElse(unaided, false);
        this.againstInService = requireNonNullElse(againstInService, true);
        this.judgeSample = requireNonNullElse(judgeSample, this.requests);
        this.gate = requireNonNullElse(gate, GateRule.usual());
    }

    public static EvaluationSettings usual() {
        return new EvaluationSettings(null, null, null, null, null, null, null, null, null, null, null);
    }

    public GradingSettings grading(@Nullable ModelAt judge) {
        return new GradingSettings(judge, judgeSample, concurrency, gate);
    }
}
