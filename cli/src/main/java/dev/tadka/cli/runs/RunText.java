package dev.tadka.cli.runs;

import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunComparison;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageState;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.system.TextTable;
import dev.tadka.telemetry.Figure;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Runs for the terminal. */
final class RunText {

    private final Clock clock;

    RunText(Clock clock) {
        this.clock = clock;
    }

    String of(Page<Run> runs) {
        TextTable table = new TextTable("Run", "Id", "Name", "State", "Asked for", "Took", "Stages");
        table.alignRight(0);
        table.alignRight(5);
        for (Run run : runs.items()) {
            table.row(
                    Long.toString(run.number()),
                    ShortIds.of(run.id()),
                    Terminal.oneLine(run.name()),
                    run.stateText(),
                    ReadableFigures.time(run.createdAt(), clock),
                    took(run),
                    reached(run));
        }
        return runs.total() > runs.items().size()
                ? "%s\nThe newest %s of %s. --limit N lists more."
                        .formatted(table, runs.items().size(), runs.total())
                : table.toString();
    }

    String of(Run run) {
        TextTable table = new TextTable("Stage", "State", "Time", "Artifact");
        table.alignRight(2);
        for (Run.StageProgress stage : run.stages()) {
            table.row(
                    stage.stage().label(),
                    stage.state().toString(),
                    Optional.ofNullable(stage.seconds())
                            .map(Figure::secondsText)
                            .orElse("-"),
                    Optional.ofNullable(stage.artifactId()).map(ShortIds::of).orElse("-"));
        }
        List<String> lines = new ArrayList<>(List.of(heading(run), "Id " + run.id()));
        Optional.ofNullable(run.from())
                .ifPresent(from -> lines.add("From the " + from.kind() + " " + ShortIds.of(from.id())));
        lines.add("\n" + table);
        Optional.ofNullable(run.state().isEnded() ? run.error() : run.message()).ifPresent(lines::add);
        lines.addAll(nextSteps(run));
        return String.join("\n", lines);
    }

    String of(RunComparison comparison) {
        String first = "Run " + comparison.first().number();
        String second = "Run " + comparison.second().number();
        TextTable stages = new TextTable("Stage", first, "Bottleneck", second, "Bottleneck", "Change");
        List.of(1, 3, 5).forEach(stages::alignRight);
        TextTable outcomes = new TextTable("Stage", "Run", "Outcome");
        for (RunComparison.StagePair pair : comparison.stages()) {
            Optional<RunComparison.StageSummary> one = Optional.ofNullable(pair.first());
            Optional<RunComparison.StageSummary> other = Optional.ofNullable(pair.second());
            String stage = pair.stage().label();
            stages.row(
                    stage,
                    one.map(RunComparison.StageSummary::timeText).orElse("-"),
                    one.map(RunComparison.StageSummary::verdictText).orElse("-"),
                    other.map(RunComparison.StageSummary::timeText).orElse("-"),
                    other.map(RunComparison.StageSummary::verdictText).orElse("-"),
                    pair.change());
            Optional<String> oneSaid = one.map(summary -> Terminal.oneLine(summary.headline()));
            Optional<String> otherSaid = other.map(summary -> Terminal.oneLine(summary.headline()));
            if (oneSaid.equals(otherSaid)) {
                oneSaid.ifPresent(said -> outcomes.row(stage, "both", said));
            } else {
                oneSaid.ifPresent(said ->
                        outcomes.row(stage, Long.toString(comparison.first().number()), said));
                otherSaid.ifPresent(said ->
                        outcomes.row(stage, Long.toString(comparison.second().number()), said));
            }
        }
        String phases = comparison.stages().stream()
                .flatMap(pair -> pair.phases().stream()
                        .filter(change -> !change.why().isEmpty())
                        .map(change -> pair.stage().label() + ": " + Terminal.oneLine(change.text()) + "\n"))
                .collect(Collectors.joining());
        TextTable settings = new TextTable("Setting", first, second);
        for (RunComparison.SettingDifference each : comparison.settings()) {
            settings.row(
                    Terminal.oneLine(each.path()), Terminal.oneLine(each.first()), Terminal.oneLine(each.second()));
        }
        return "%s\n%s\n\n%s\n%s"
                .formatted(
                        heading(comparison.first()),
                        heading(comparison.second()),
                        comparison.stages().isEmpty()
                                ? "Neither has finished a stage.\n"
                                : stages + "\n" + (phases.isEmpty() ? "" : phases + "\n") + outcomes,
                        comparison.settings().isEmpty() ? "Their settings are the same." : settings);
    }

    private String heading(Run run) {
        return "Run %s, asked for %s: %s%s"
                .formatted(
                        Terminal.oneLine(run.title()),
                        ReadableFigures.time(run.createdAt(), clock),
                        run.stateText(),
                        run.startedAt() == null ? "" : (run.state().isEnded() ? " after " : " for ") + took(run));
    }

    private String took(Run run) {
        Instant end = Objects.requireNonNullElseGet(run.finishedAt(), clock::instant);
        // This machine's clock may be behind that of a remote install.
        return Optional.ofNullable(run.startedAt())
                .map(start -> Figure.secondsText(
                        Math.max(0, Duration.between(start, end).toMillis()) / 1000.0))
                .orElse("-");
    }

    /** Where it is or stopped, or else which stages it had and what came of them. */
    private static String reached(Run run) {
        for (Run.StageProgress stage : run.stages()) {
            if (Set.of(StageState.RUNNING, StageState.FAILED, StageState.CANCELLED)
                    .contains(stage.state())) {
                return "at " + stage.stage();
            }
        }
        Stage first = run.stages().getFirst().stage();
        Stage last = run.stages().getLast().stage();
        long reused = run.stages().stream()
                .filter(stage -> stage.state() == StageState.REUSED)
                .count();
        return (first == last ? first.label() : first + " to " + last)
                + (reused == 0 ? "" : ", " + reused + " reused")
                + (wasPromoted(run) ? ", promoted" : "");
    }

    private static List<String> nextSteps(Run run) {
        long number = run.number();
        if (!run.state().isEnded()) {
            return List.of("./tadka runs follow %s shows its progress; ./tadka runs cancel %s stops it."
                    .formatted(number, number));
        }
        List<String> steps = new ArrayList<>();
        if (wasPromoted(run)) {
            steps.add("It promoted its adapter. ./tadka models shows what serves now.");
        } else if (run.madeBy(Stage.EVALUATE).isPresent()) {
            steps.add("It promoted nothing. ./tadka promote --run " + number + " puts its adapter in service.");
        }
        if (run.stages().stream().anyMatch(stage -> stage.artifactId() != null)) {
            steps.add("./tadka scorecard " + number + " shows what limited each stage.");
        }
        return steps;
    }

    private static boolean wasPromoted(Run run) {
        return Optional.ofNullable(run.result()).filter(RunResult::promoted).isPresent();
    }
}
