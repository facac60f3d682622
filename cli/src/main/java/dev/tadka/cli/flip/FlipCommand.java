package dev.tadka.cli.flip;

import static java.util.Objects.requireNonNull;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.pipeline.PipelineRuns;
import dev.tadka.cli.report.PhaseTables;
import dev.tadka.cli.report.PublishedPage;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.FlipReport;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.jobs.Job;
import dev.tadka.telemetry.flip.FlipCurve;
import dev.tadka.telemetry.flip.FlipExperiment;
import dev.tadka.telemetry.flip.FlipFailed;
import dev.tadka.telemetry.flip.StoragePython;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "flip",
        description = "Find by experiment the storage speed at which a command, or each stage of a run, slows down.",
        customSynopsis = {"./tadka flip [OPTIONS] --dir PATH -- COMMAND...", "       ./tadka flip [OPTIONS] [RUN]"},
        footer = "%nThe command is run about 25 times, with {} standing for the folder, and must be safe to repeat.")
public final class FlipCommand implements Callable<Integer> {

    @Mixin
    Terminal terminal = new Terminal();

    @Option(names = "--dir", paramLabel = "PATH", description = "The folder to slow.")
    @Nullable
    Path folder;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "Runs of the command at each speed (default: ${DEFAULT-VALUE}).")
    int rounds = 2;

    @Option(names = "--no-latency", description = "Try only falling bandwidths.")
    boolean onlyBandwidth;

    @Option(
            names = "--out",
            paramLabel = "FOLDER",
            description = "Where a run's page and its Markdown go (default: here).")
    Path out = Path.of(".");

    @Parameters(
            arity = "0..*",
            paramLabel = "COMMAND|RUN",
            description = "A command after --, or a run (default: latest).")
    List<String> words = new ArrayList<>();

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (folder != null) {
            flipCommand(folder);
        } else if (words.size() > 1) {
            throw new CommandFailed("A command needs --dir, the folder to slow.");
        } else {
            flipRun(words.isEmpty() ? ShortIds.LATEST : words.getFirst());
        }
        return 0;
    }

    private void flipCommand(Path slowed) throws IOException, InterruptedException {
        if (!Files.isDirectory(slowed)) {
            throw new CommandFailed(slowed + " is not a folder.");
        }
        if (words.stream().noneMatch(word -> word.contains(FolderCommand.FOLDER))) {
            throw new CommandFailed(
                    "Give a command after --, with {} where it names the folder, as in: -- tar cf /dev/null {}");
        }
        if (rounds < 1 || rounds > 100) {
            throw new CommandFailed("--rounds must be from 1 to 100.");
        }
        try (var command = new FolderCommand(words)) {
            FlipCurve curve = FlipExperiment.of(
                    StoragePython.fromEnvironment(),
                    slowed.toRealPath(),
                    command,
                    new FlipExperiment.Effort(rounds, !onlyBandwidth),
                    terminal::say);
            terminal.result(
                    curve,
                    () -> "\n" + PhaseTables.text(FlipPage.points(curve)) + "\n"
                            + curve.summary().replace(". ", ".\n"));
        } catch (FlipFailed failure) {
            throw new CommandFailed(String.valueOf(failure.getMessage()));
        }
    }

    private void flipRun(String name) throws IOException {
        if (!Files.isDirectory(out) || !Files.isWritable(out)) {
            throw new CommandFailed(out + " is not a folder that this user can write in.");
        }
        Services services = ChosenInstall.fromEnvironment().services();
        PipelineRuns runs = new PipelineRuns(services, terminal);
        Run run = services.call(tadka -> tadka.console().run(name));
        RunResult result = run.result();
        if (result == null || result.flip() == null) {
            Job<RunResult> job =
                    services.call(tadka -> tadka.console().startFlip(run.id().toString()));
            try (var _ = Interruption.runs(runs.follower(job.id())::cancel)) {
                result = runs.follow(job.id());
            }
        }
        FlipReport report = requireNonNull(result.flip());
        Scorecard scorecard = runs.scorecard(run.id());
        PublishedPage page = new FlipPage(scorecard, report).document();
        Path html = Files.writeString(out.resolve("flip-" + run.number() + ".html"), page.html());
        Path markdown = Files.writeString(out.resolve("flip-" + run.number() + ".md"), page.markdown());
        terminal.result(
                report,
                () -> Stream.concat(
                                report.stages().stream()
                                        .map(stage -> "%s, %s: %s"
                                                .formatted(
                                                        stage.row(),
                                                        stage.piece(),
                                                        stage.curve().summary())),
                                report.notes().stream())
                        .collect(Collectors.joining(
                                "\n", "\n", "\n\nWrote " + html.normalize() + " and " + markdown.normalize() + ".")));
    }
}
