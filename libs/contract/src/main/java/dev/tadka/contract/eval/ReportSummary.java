package dev.tadka.contract.eval;

import org.jspecify.annotations.Nullable;

/** A report's manifest's summary, which is what the gateway reads. */
public record ReportSummary(
        GateVerdict gate,
        String headline,
        int requests,
        @Nullable String judge,
        GateRule gateRule,
        String lexicon) {}
