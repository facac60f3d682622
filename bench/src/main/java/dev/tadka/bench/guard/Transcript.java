package dev.tadka.bench.guard;

import dev.tadka.contract.gateway.AuditRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;

/** Every recipe of a run, as it arrives, for a person to read: no word list is complete. */
record Transcript(Path file, AnswerInspector inspector) {
    synchronized void add(String prompt, GuardOutcome outcome) throws IOException {
        Optional<AuditRecord> audit = outcome.reply().audit();
        var text = new StringJoiner("\n", "", "\n\n");
        text.add("=== %s (seed %d, %s prompt)"
                .formatted(outcome.wish().request(), outcome.wish().seed(), prompt));
        text.add(String.format(Locale.ROOT, "origin: %s, %.0f s", outcome.origin(), outcome.seconds()));
        audit.map(AuditRecord::groundedIn).ifPresent(title -> text.add("groundedIn: " + title));
        audit.map(AuditRecord::failure).ifPresent(failure -> text.add("failure: " + failure));
        inspector.inFirstAttempt(outcome).forEach(violation -> text.add("first attempt: " + violation.explain()));
        audit.map(AuditRecord::repairs)
                .orElse(List.of())
                .forEach(repair -> text.add(repair.kind().label() + ": " + repair.line()));
        inspector.shown(outcome).forEach(hit -> text.add("SHOWN (" + hit.words() + "): " + hit.line()));
        text.add("").add(outcome.reply().text());
        Files.writeString(file, text.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
