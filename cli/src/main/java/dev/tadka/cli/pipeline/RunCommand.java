package dev.tadka.cli.pipeline;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.ReadableFigures;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.RehearsalChoice;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.RunSchedule;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.system.TextTable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

    @Option(names = "--check", description = "Only check the file, and what its machines have.")
    boolean checkOnly;

    @Option(names = "--rehearse", description = "Only try each step on its machines, with tiny random models.")
    boolean rehearseOnly;

    @Option(names = "--no-rehearse", description = "Do not rehearse before a run on other machines.")
    boolean noRehearsal;

    @Option(
            names = "--from",
            paramLabel = "KIND=ID",
            description = "Start from a corpus, dataset, adapter or model that exists, such as dataset=latest.")
    Map<String, String> from = new HashMap<>();

    @Option(names = "--until", paramLabel = "STAGE", description = "The last stage: ${COMPLETION-CANDIDATES}.")
    @Nullable
    Stage until;

    @Option(
            names = "--schedule",
            paramLabel = "CRON",
            description = "Do not run it now, but at these times in your zone, such as \"0 2 * * SUN\" or @daily.")
    @Nullable
    String schedule;

    private final ChosenInstall install;

    public RunCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() throws IOException {
        if (schedule != null && (checkOnly || rehearseOnly || detach)) {
            throw new CommandFailed("--schedule goes with none of --check, --rehearse and --detach.");
        }
        Services services = install.services();
        PipelineRuns runs = new PipelineRuns(services, terminal);
        JsonNode pipeline = runs.read(file, overrides());
        if (checkOnly) {
            JsonNode checked = services.call(tadka -> tadka.console().checkPipeline(pipeline));
            terminal.result(checked, () -> file + " is a valid pipeline.");
            return 0;
        }
        String cron = schedule;
        if (cron != null) {
            RunSchedule stored = services.call(tadka ->
                    tadka.console().schedule(pipeline, cron, install.clock().getZone()));
            terminal.result(stored, () -> describe(stored));
            return 0;
        }
        Job<RunResult> run = runs.start(pipeline);
        if (detach) {
            terminal.result(run, () -> run.id().toString());
            return 0;
        }
        terminal.say("Run " + run.id());
        try (var _ = Interruption.runs(runs.follower(run.id())::cancel)) {
            RunResult result = runs.follow(run.id());
            Rehearsal rehearsal = result.rehearsal();
            if (rehearsal != null && pipeline.path("rehearse").stringValue("").equals(RehearsalChoice.ONLY.label())) {
                terminal.result(rehearsal, () -> describe(rehearsal));
            } else {
                Scorecard scorecard = runs.scorecard(result.id());
                terminal.result(
                        scorecard,
                        () -> "\n" + ScorecardText.of(scorecard)
                                + (result.flip() == null
                                        ? ""
                                        : "\n./tadka flip " + scorecard.number()
                                                + " writes the page of its experiments."));
            }
        }
        return 0;
    }

    private String describe(RunSchedule stored) {
        String next = "%s is scheduled, and runs next at %s (%s). ./tadka schedules shows how it goes.\n"
                .formatted(
                        Terminal.oneLine(stored.name()),
                        ReadableFigures.time(stored.nextAt(), install.clock()),
                        stored.zone());
        return next
                + (stored.readsUploads()
                        ? "The pipeline and its files were copied as they are now. Later changes to either are not seen"
                                + " until you schedule it again.\nA source with path: in place of files: is read anew"
                                + " by each run; it must lie under TADKA_INGEST_ROOTS."
                        : "Later changes to " + file + " are not seen until you schedule it again.");
    }

    private static String describe(Rehearsal rehearsal) {
        TextTable table = new TextTable("Part", "On", "Check", "Found");
        rehearsal.findings().forEach(each -> table.row(each.part(), each.place(), each.subject(), each.detail()));
        return "\n" + table + "\nThe rehearsal passed.";
    }

    private Map<String, Object> overrides() {
        Map<String, Object> keys = new HashMap<>();
        if (!from.isEmpty()) {
            keys.put("from", from);
        }
        if (until != null) {
            keys.put("until", until);
        }
        if (rehearseOnly && (noRehearsal || checkOnly)) {
            throw new CommandFailed("--rehearse goes with neither --no-rehearse nor --check.");
        }
        if (rehearseOnly || noRehearsal) {
            keys.put("rehearse", rehearseOnly ? RehearsalChoice.ONLY : RehearsalChoice.NEVER);
        }
        return keys;
    }
}
