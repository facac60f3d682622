package dev.tadka.bench.guard;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import tools.jackson.databind.JsonNode;

/** Every recipe of a run, as it arrives, for a person to read: no word list is complete. */
record Transcript(Path file, Inspector inspector) {
    synchronized void add(String prompt, Helping helping) throws IOException {
        JsonNode dish = helping.dish();
        var text = new StringJoiner("\n", "", "\n\n");
        text.add("=== %s (seed %d, %s prompt)"
                .formatted(helping.wish().request(), helping.wish().seed(), prompt));
        text.add(String.format(Locale.ROOT, "origin: %s, %.0f s", helping.origin(), helping.seconds()));
        for (String field : List.of("groundedIn", "failure")) {
            if (helping.reply().audit().hasNonNull(field)) {
                text.add(field + ": " + helping.reply().audit().path(field).asString());
            }
        }
        inspector.inFirstAttempt(helping).forEach(violation -> text.add("first attempt: " + violation.explain()));
        helping.reply()
                .audit()
                .path("repairs")
                .forEach(repair -> text.add(repair.path("kind").asString() + ": "
                        + repair.path("line").asString()));
        inspector.shown(helping).forEach(hit -> text.add("SHOWN (" + hit.words() + "): " + hit.line()));
        text.add("").add(dish.path(dish.has("markdown") ? "markdown" : "detail").asString("The stream broke off."));
        Files.writeString(file, text.toString(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
    }
}
