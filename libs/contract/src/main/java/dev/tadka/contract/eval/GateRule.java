package dev.tadka.contract.eval;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import org.jspecify.annotations.Nullable;

/**
 * What a candidate must show.
 *
 * @param minRequests with fewer, the gate neither passes nor fails
 * @param margin how much more often than base the candidate may fail, at the top of the interval
 * @param maxFailureRate the most that it may fail, however bad base is
 */
public record GateRule(
        @Min(1) @Max(100_000) Integer minRequests,
        @DecimalMin("0") @DecimalMax("1") Double margin,
        @DecimalMin("0") @DecimalMax("1") Double maxFailureRate) {

    public record Decision(GateVerdict gate, String reason) {}

    public GateRule(@Nullable Integer minRequests, @Nullable Double margin, @Nullable Double maxFailureRate) {
        this.minRequests = requireNonNullElse(minRequests, 30);
        this.margin = requireNonNullElse(margin, 0.05);
        this.maxFailureRate = requireNonNullElse(maxFailureRate, 0.5);
    }

    public static GateRule usual() {
        return new GateRule(null, null, null);
    }

    /** @param inService null where no other tuned model is in service */
    public Decision decide(Comparison failures, Comparison cutOff, @Nullable Comparison inService) {
        Decision ofBase = decide(failures);
        if (ofBase.gate() == GateVerdict.FAIL) {
            return ofBase;
        }
        boolean tooFewWhole = failures.difference().requests() < minRequests
                && cutOff.difference().requests() >= minRequests;
        if (tooFewWhole || cutOff.candidate().value() > maxFailureRate) {
            return new Decision(
                    GateVerdict.TOO_FEW_SAMPLES, "The token limit cut off too many answers to say. Raise maxTokens.");
        }
        if (inService == null) {
            return ofBase;
        }
        Estimate difference = inService.difference();
        if (difference.requests() >= minRequests && difference.low() > 0) {
            return new Decision(GateVerdict.FAIL, "The candidate fails more often than the model in service.");
        }
        if (ofBase.gate() != GateVerdict.PASS) {
            return ofBase;
        }
        // Two weeks' models are mostly near level, and the margin alone would then keep the older one for ever.
        return difference.requests() >= minRequests && (difference.value() <= 0 || difference.high() <= margin)
                ? new Decision(GateVerdict.PASS, ofBase.reason() + " It keeps up with the model in service.")
                : new Decision(
                        GateVerdict.TOO_FEW_SAMPLES,
                        "The candidate may be more than %d points behind the model in service; replay more requests."
                                .formatted(Estimate.percent(margin)));
    }

    public Decision decide(Comparison failures) {
        Estimate difference = failures.difference();
        if (difference.requests() < minRequests) {
            return new Decision(
                    GateVerdict.TOO_FEW_SAMPLES,
                    "It takes %d requests to say, and there are %d.".formatted(minRequests, difference.requests()));
        }
        if (failures.candidate().value() > maxFailureRate) {
            return new Decision(
                    GateVerdict.FAIL,
                    "The candidate fails more than %d%% of its answers.".formatted(Estimate.percent(maxFailureRate)));
        }
        if (difference.high() <= margin) {
            return new Decision(
                    GateVerdict.PASS,
                    "The candidate is at worst %d points behind base.".formatted(Estimate.percent(margin)));
        }
        if (difference.low() > 0) {
            return new Decision(GateVerdict.FAIL, "The candidate fails more often than base.");
        }
        return new Decision(
                GateVerdict.TOO_FEW_SAMPLES,
                "The candidate may be level with base or more than %d points behind; replay more requests."
                        .formatted(Estimate.percent(margin)));
    }
}
