package dev.tadka.cli.runs;

import dev.tadka.cli.client.JobFollower;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunComparison;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.jobs.JobState;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "runs",
        description = "List, show, follow, cancel or compare runs.",
        footer = "%nA RUN is a run's number, the start of its id, or latest.")
public final class RunsCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Mixin
    RunListing listing = new RunListing();

    private final ChosenInstall install;
    private final RunText text;

    public RunsCommand(ChosenInstall install) {
        this.install = install;
        this.text = new RunText(install.clock());
    }

    @Override
    public Integer call() {
        return print(listing, install.services());
    }

    @Command(name = "list", description = "List runs, newest first. Plain ./tadka runs does the same.")
    int list(@Mixin RunListing chosen) {
        return print(chosen, services());
    }

    @Command(name = "show", description = "Show a run's stages and what each made.")
    int show(@Parameters(arity = "0..1", paramLabel = "RUN", defaultValue = ShortIds.LATEST) String name) {
        Run run = services().call(tadka -> tadka.console().run(name));
        terminal.result(run, () -> text.of(run));
        return 0;
    }

    @Command(
            name = "follow",
            description = "Show a run's progress, and fail unless it succeeds. Ctrl-C leaves it going.")
    int follow(@Parameters(arity = "0..1", paramLabel = "RUN", defaultValue = ShortIds.LATEST) String name) {
        Services services = services();
        Run run = services.call(tadka -> tadka.console().run(name));
        terminal.say("Following run " + Terminal.oneLine(run.title()));
        new JobFollower(services, Service.CONSOLE, run.id().job(), terminal).untilEnded();
        Run ended = services.call(tadka -> tadka.console().run(run.id().toString()));
        terminal.result(ended, () -> text.of(ended));
        return ended.state() == JobState.SUCCEEDED ? 0 : 1;
    }

    @Command(name = "cancel", description = "Stop a run, and return when it has stopped. Finished stages are kept.")
    int cancel(@Parameters(paramLabel = "RUN") String name) {
        Run run = services().call(tadka -> {
            Run told = tadka.console().cancel(name);
            if (told.state().isEnded()) {
                return told;
            }
            terminal.say("Waiting for run " + Terminal.oneLine(told.title()) + " to stop");
            tadka.console().jobs().await(told.id().job(), RunResult.class);
            return tadka.console().run(told.id().toString());
        });
        String title = Terminal.oneLine(run.title());
        if (run.state() != JobState.CANCELLED) {
            throw new CommandFailed("Run " + title + " " + run.state() + " before it could be cancelled.");
        }
        terminal.result(run, () -> "Run " + title + " is cancelled. Its finished stages are kept for the next run.");
        return 0;
    }

    @Command(name = "compare", description = "Set two runs' stages and settings side by side.")
    int compare(
            @Parameters(index = "0", paramLabel = "RUN") String first,
            @Parameters(index = "1", arity = "0..1", paramLabel = "OTHER", defaultValue = ShortIds.LATEST)
                    String second) {
        RunComparison comparison = services().call(tadka -> tadka.console().compare(first, second));
        terminal.result(comparison, () -> text.of(comparison));
        return 0;
    }

    private int print(RunListing chosen, Services services) {
        Page<Run> runs = chosen.read(services);
        String none = chosen.isFiltered()
                ? "No run matches."
                : "There has been no run yet. ./tadka run FILE.yaml starts one.";
        terminal.result(runs, () -> runs.items().isEmpty() ? none : text.of(runs));
        return 0;
    }

    /** A filter that was passed over in silence could have the wrong run cancelled. */
    private Services services() {
        if (listing.isGiven()) {
            throw new CommandFailed("--state, --name and --limit go with ./tadka runs alone, or after its list.");
        }
        return install.services();
    }
}
