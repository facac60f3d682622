package dev.tadka.cli.pipeline;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.StageScore;
import dev.tadka.system.TextTable;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.PhaseProfile;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A scorecard for the terminal. */
final class ScorecardText {

    private ScorecardText() {}

    /** Each phase's verdict, what was ruled out, and what to try. */
    static String explained(Scorecard scorecard) {
        StringBuilder text = new StringBuilder(of(scorecard)).append('\n');
        for (StageScore stage : scorecard.stages()) {
            for (PhaseProfile phase : stage.phases()) {
                text.append("\n%s, %s: %s in %s\n  %s\n  %s\n"
                        .formatted(
                                stage.title(),
                                phase.name(),
                                phase.bottleneck(),
                                Figure.secondsText(phase.seconds()),
                                phase.reason(),
                                phase.advice()));
                phase.ruledOut()
                        .forEach(other -> text.append("  Not %s: %s\n".formatted(other.bottleneck(), other.reason())));
                phase.qualityLimits().forEach(limit -> text.append("  Quality: %s\n".formatted(limit.reason())));
                phase.unmeasured().forEach(source -> text.append("  Not measured: %s\n".formatted(source)));
            }
        }
        return text.toString();
    }

    static String of(Scorecard scorecard) {
        TextTable table = new TextTable(
                "Stage",
                "Time",
                "CPU",
                "Read",
                "Written",
                "Peak memory",
                "Bottleneck",
                "Storage",
                "Storage takes over at (predicted)");
        StringBuilder outcomes = new StringBuilder();
        for (StageScore stage : scorecard.stages()) {
            table.row(
                    stage.title(),
                    stage.timeText(),
                    measured(stage.cpuSeconds(), Figure::secondsText),
                    measured(stage.readBytes(), ReadableFigures::bytes),
                    measured(stage.writtenBytes(), ReadableFigures::bytes),
                    measured(stage.peakMemoryBytes(), ReadableFigures::bytes),
                    stage.verdictText(),
                    stage.storageShareText(),
                    requireNonNullElse(stage.flipsAt(), "-"));
            outcomes.append("%s: %s\n".formatted(stage.title(), stage.headline()));
        }
        scorecard.notes().forEach(note -> outcomes.append('\n').append(note));
        return "Run %d (%s), %s: %s\n\n%s\n%s"
                .formatted(
                        scorecard.number(),
                        Terminal.oneLine(scorecard.name()),
                        scorecard.runId(),
                        scorecard.state(),
                        table,
                        outcomes);
    }

    /** A figure that was not measured is a dash, never a zero. */
    private static <T> String measured(@Nullable T figure, Function<T, String> text) {
        return figure == null ? "-" : text.apply(figure);
    }
}
