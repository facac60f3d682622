package dev.tadka.cli.pipeline;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tools.jackson.databind.JsonNode;

@Command(name = "run", description = "Run a pipeline file, showing its progress. Ctrl-C cancels the run.")
public final class RunCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(paramLabel = "FILE.yaml", description = "Presets lie in pipelines/.")
    Path file = Path.of("");

    @Option(names = "--detach", description = "Print the run's id and return at once.")
    boolean detach;

    @Option(names = "--check", description = "Only check the file.")
    boolean checkOnly;

    @Override
    public Integer call() throws IOException, InterruptedException {
        PipelineRuns runs = new PipelineRuns(ChosenInstall.fromEnvironment().services(), terminal);
        if (checkOnly) {
            terminal.result(runs.check(file), () -> file + " is a valid pipeline.");
            return 0;
        }
        JsonNode run = runs.start(file);
        if (detach) {
            terminal.result(run, () -> run.path("id").asString());
            return 0;
        }
        terminal.say("Run " + run.path("id").asString());
        try (var _ = Interruption.runs(runs.follower(run)::cancel)) {
            JsonNode scorecard = runs.follow(run);
            terminal.result(scorecard, () -> "\n" + ScorecardText.of(scorecard));
        }
        return 0;
    }
}
