package dev.tadka.contract.eval;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The content of {@code report.json}.
 *
 * @param failures what the gate reads: answers that break the request or are unusable
 * @param unusable answers that loop, make no sense, or lack the recipe that was asked for
 * @param cutOff answers that our own token limit ended. They are left out of the failures and the unusable
 * @param brokenExclusions answers that use a refused food, whatever else is wrong with them
 * @param failuresAgainstInService with the model in service as its base
 */
public record EvaluationReport(
        int formatVersion,
        GateVerdict gate,
        String reason,
        String headline,
        int requests,
        Comparison failures,
        Comparison unusable,
        List<GraderResult> graders,
        AnswerStatistics base,
        AnswerStatistics candidate,
        List<FaultExample> examples,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Comparison cutOff,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Comparison brokenExclusions,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Comparison nonsense,
        @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable Comparison failuresAgainstInService,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Disagreement> disagreements) {
    public EvaluationReport {
        disagreements = List.copyOf(requireNonNullElse(disagreements, List.of()));
    }

    /**
     * A line that only one of the judge and the rules forbids. Those that only the judge forbids may be gaps in the lexicon.
     *
     * @param rule a diet, or "no" and a food
     * @param forbiddenBy "judge" or "rules"
     * @param answers how many of the judged answers have the line
     */
    public record Disagreement(String rule, String line, String forbiddenBy, long answers) {}
}
