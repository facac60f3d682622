package dev.tadka.cli.pipeline;

import dev.tadka.cli.terminal.Amounts;
import dev.tadka.system.TextTable;
import tools.jackson.databind.JsonNode;

/** A scorecard for the terminal. */
final class ScorecardText {

    private ScorecardText() {}

    /** Each phase's verdict, what was ruled out, and what to try. */
    static String explained(JsonNode scorecard) {
        StringBuilder text = new StringBuilder(of(scorecard)).append('\n');
        for (JsonNode stage : scorecard.path("stages")) {
            for (JsonNode phase : stage.path("phases")) {
                text.append("\n%s, %s: %s in %s\n  %s\n  %s\n"
                        .formatted(
                                stage.path("stage").asString(),
                                phase.path("name").asString(),
                                phase.path("bottleneck").asString(),
                                Amounts.seconds(phase.path("seconds")),
                                phase.path("reason").asString(),
                                phase.path("advice").asString()));
                phase.path("ruledOut")
                        .forEach(other -> text.append("  Not %s: %s\n"
                                .formatted(
                                        other.path("bottleneck").asString(),
                                        other.path("reason").asString())));
                phase.path("qualityLimits")
                        .forEach(limit -> text.append(
                                "  Quality: %s\n".formatted(limit.path("reason").asString())));
                phase.path("unmeasured")
                        .forEach(source -> text.append("  Not measured: %s\n".formatted(source.asString())));
            }
        }
        return text.toString();
    }

    static String of(JsonNode scorecard) {
        TextTable table = new TextTable(
                "Stage",
                "Time",
                "CPU",
                "Read",
                "Written",
                "Peak memory",
                "Bottleneck",
                "Storage",
                "Storage takes over at (projected)");
        StringBuilder outcomes = new StringBuilder();
        for (JsonNode stage : scorecard.path("stages")) {
            String name = stage.path("stage").asString();
            table.row(
                    name,
                    Amounts.seconds(stage.path("seconds")),
                    Amounts.seconds(stage.path("cpuSeconds")),
                    Amounts.bytes(stage.path("readBytes")),
                    Amounts.bytes(stage.path("writtenBytes")),
                    Amounts.bytes(stage.path("peakMemoryBytes")),
                    stage.path("reused").asBoolean()
                            ? "(reused)"
                            : stage.path("bottleneck").asString(),
                    stage.path("storageShare").isNumber()
                            ? Math.round(100 * stage.path("storageShare").asDouble()) + "%"
                            : "-",
                    stage.path("flipsAt").asString("-"));
            outcomes.append(name)
                    .append(": ")
                    .append(stage.path("headline").asString())
                    .append('\n');
        }
        scorecard.path("notes").forEach(note -> outcomes.append('\n').append(note.asString()));
        return "Run %s (%s): %s\n\n%s\n%s"
                .formatted(
                        scorecard.path("runId").asString(),
                        scorecard.path("name").asString(),
                        scorecard.path("state").asString(),
                        table,
                        outcomes);
    }
}
