package dev.tadka.contract.eval;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.tadka.contract.ids.ReportId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record ReportView(
        ReportId id,
        Instant createdAt,
        ReportSubject subject,
        @Nullable String judge,
        GateRule gateRule,
        @JsonUnwrapped EvaluationReport report) {}
