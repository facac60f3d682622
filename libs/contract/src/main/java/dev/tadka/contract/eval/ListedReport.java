package dev.tadka.contract.eval;

import dev.tadka.contract.ids.ReportId;
import java.time.Instant;

public record ListedReport(ReportId id, Instant createdAt, ReportSubject subject, GateVerdict gate, String headline) {}
