package dev.tadka.cli.pipeline;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.Terminal;
import java.util.UUID;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "scorecard", description = "Show what each stage of a run cost, and what limited it.")
public final class ScorecardCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(arity = "0..1", paramLabel = "RUN", description = "A run's id (default: the latest).")
    @Nullable
    UUID run;

    @Option(names = "--explain", description = "Add each phase's verdict, what was ruled out, and what to try.")
    boolean explain;

    @Option(names = "--markdown", description = "Print the table as Markdown.")
    boolean markdown;

    @Override
    public Integer call() {
        PipelineRuns runs = new PipelineRuns(ChosenInstall.fromEnvironment().services(), terminal);
        JsonNode scorecard = runs.scorecard(run == null ? runs.latestId() : run.toString());
        terminal.result(
                scorecard,
                () -> markdown
                        ? scorecard.path("markdown").asString()
                        : explain ? ScorecardText.explained(scorecard) : ScorecardText.of(scorecard));
        return 0;
    }
}
