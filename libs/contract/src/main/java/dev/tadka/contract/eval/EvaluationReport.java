package dev.tadka.contract.eval;

import java.util.List;

/**
 * The content of {@code report.json}.
 *
 * @param failures what the gate reads: answers that break the request or are unusable
 * @param unusable answers that are cut off, loop, or lack the recipe that was asked for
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
        List<FaultExample> examples) {}
