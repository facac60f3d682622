package dev.tadka.cli.pipeline;

import dev.tadka.cli.terminal.Amounts;
import dev.tadka.cli.terminal.Table;
import tools.jackson.databind.JsonNode;

/** A scorecard for the terminal. */
final class ScorecardText {

    private ScorecardText() {}

    static String of(JsonNode scorecard) {
        Table table = new Table("Stage", "Time", "CPU", "Read", "Written", "Peak memory", "Bottleneck");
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
                            : stage.path("bottleneck").asString());
            outcomes.append(name)
                    .append(": ")
                    .append(stage.path("headline").asString())
                    .append('\n');
        }
        return "Run %s (%s): %s\n\n%s\n%s"
                .formatted(
                        scorecard.path("runId").asString(),
                        scorecard.path("name").asString(),
                        scorecard.path("state").asString(),
                        table,
                        outcomes);
    }
}
