package dev.tadka.cli.pipeline;

import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.ids.ShortIds;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "scorecard", description = "Show what each stage of a run cost, and what limited it.")
public final class ScorecardCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Parameters(
            arity = "0..1",
            paramLabel = "RUN",
            description = "A run's number, the start of its id, or latest (the default).")
    String run = ShortIds.LATEST;

    @Option(names = "--explain", description = "Add each phase's verdict, what was ruled out, and what to try.")
    boolean explain;

    @Option(names = "--markdown", description = "Print the table as Markdown.")
    boolean markdown;

    @Override
    public Integer call() {
        Scorecard scorecard = ChosenInstall.fromEnvironment()
                .services()
                .call(tadka -> tadka.console().scorecard(run));
        terminal.result(
                scorecard,
                () -> markdown
                        ? scorecard.markdown()
                        : explain ? ScorecardText.explained(scorecard) : ScorecardText.of(scorecard));
        return 0;
    }
}
