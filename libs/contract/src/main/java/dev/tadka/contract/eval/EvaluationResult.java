package dev.tadka.contract.eval;

import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.jobs.StageResult;

/** The result of a job that evaluates or grades again. */
public record EvaluationResult(
        ReportId id, boolean reused, String headline, GateVerdict gate, String reason, Comparison failures)
        implements StageResult {}
