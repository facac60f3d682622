package dev.tadka.contract.eval;

import dev.tadka.contract.ids.ReportId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One candidate's rates, to set beside those of other runs.
 *
 * @param tunedId its adapter or model
 */
public record ReportedRates(
        ReportId id,
        Instant createdAt,
        String tunedId,
        String setId,
        int requests,
        GateVerdict gate,
        Estimate baseFailures,
        Estimate failures,
        @Nullable Estimate brokenExclusions,
        @Nullable Estimate nonsense) {

    public static ReportedRates of(ListedReport listed, EvaluationReport report) {
        ReportSubject subject = listed.subject();
        return new ReportedRates(
                listed.id(),
                listed.createdAt(),
                String.valueOf(subject.adapterId() == null ? subject.modelId() : subject.adapterId()),
                subject.setId(),
                report.requests(),
                report.gate(),
                report.failures().base(),
                report.failures().candidate(),
                ofCandidate(report.brokenExclusions()),
                ofCandidate(report.nonsense()));
    }

    private static @Nullable Estimate ofCandidate(@Nullable Comparison comparison) {
        return comparison == null ? null : comparison.candidate();
    }
}
