package dev.tadka.cli.runs;

import dev.tadka.cli.client.Services;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.cli.models.KnownModels;
import dev.tadka.cli.pipeline.PipelineRuns;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.EvaluationPipeline;
import dev.tadka.contract.console.EvaluationPipeline.ChosenSettings;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.Comparison;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.jobs.Job;
import dev.tadka.system.TextTable;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "evaluate",
        description = "Evaluate a model or an adapter, and fail unless its gate passes. It promotes nothing.",
        footer = "%nThis is a run, so it waits its turn. Ctrl-C cancels it.",
        sortOptions = false)
public final class EvaluateCommand implements Callable<Integer> {

    /** What {@code --json} prints. */
    record EvaluatedAdapter(RunId runId, long number, String adapterId, EvaluationResult evaluation) {}

    @Parameters(
            arity = "0..1",
            paramLabel = "MODEL",
            description = "The start of an id that ./tadka models lists, tuned, or latest.")
    @Nullable
    String modelName;

    @Option(names = "--adapter", paramLabel = "ADAPTER", description = "The start of an adapter's id, or latest.")
    @Nullable
    String adapterName;

    @Option(
            names = "--set",
            paramLabel = "SET",
            description = "test (the default), hard, exclusions, or a set of your own.")
    String set = EvaluationSettings.TEST_SPLIT;

    @Option(names = "--requests", paramLabel = "N", description = "At most so many requests.")
    @Nullable
    Integer requests;

    @Option(names = "--seeds", paramLabel = "N", description = "How often each is asked.")
    @Nullable
    Integer seeds;

    @Option(names = "--max-tokens", paramLabel = "N", description = "The longest answer.")
    @Nullable
    Integer maxTokens;

    @Option(names = "--judge", paramLabel = "NAME", description = "A judge, as a pipeline's models.judge.model.")
    @Nullable
    String judge;

    @Mixin
    Terminal terminal = new Terminal();

    private final ChosenInstall install;

    public EvaluateCommand(ChosenInstall install) {
        this.install = install;
    }

    @Override
    public Integer call() {
        if ((modelName == null) == (adapterName == null)) {
            throw new CommandFailed("Name either a model or --adapter ADAPTER. ./tadka models lists the models.");
        }
        Services services = install.services();
        ArtifactId tuned = services.call(this::tuned);
        String adapter = tuned.value();
        Job<RunResult> job = services.call(tadka -> {
            Map<String, ?> models = judge == null ? Map.of() : Map.of("judge", Map.of("model", judge));
            return tadka.console().startRun(EvaluationPipeline.of(tuned, models, settings(tadka)), null);
        });
        terminal.say("Run " + ShortIds.of(job.id()) + " evaluates the " + tuned.kind() + " " + ShortIds.of(adapter));
        PipelineRuns runs = new PipelineRuns(services, terminal);
        Scorecard scorecard;
        try (var _ = Interruption.runs(runs.follower(job.id())::cancel)) {
            scorecard = runs.scorecard(runs.follow(job.id()).id());
        }
        EvaluatedAdapter outcome = new EvaluatedAdapter(
                scorecard.runId(),
                scorecard.number(),
                adapter,
                scorecard.of(Stage.EVALUATE).orElseThrow().resultAs(EvaluationResult.class));
        terminal.result(outcome, () -> describe(outcome, tuned.kind()));
        return outcome.evaluation().gate() == GateVerdict.PASS ? 0 : 1;
    }

    private ArtifactId tuned(TadkaClient tadka) throws InterruptedException {
        if (adapterName != null) {
            return new AdapterId(tadka.console()
                    .artifacts()
                    .named(ArtifactKind.ADAPTER, adapterName)
                    .id());
        }
        RegisteredModel model = KnownModels.read(tadka).named(Objects.requireNonNull(modelName), Alias.TUNED);
        return KnownModels.tunedArtifact(model)
                .orElseThrow(() -> new CommandFailed("The model " + ShortIds.of(model.id())
                        + " has no adapter. It is untuned, and is what a tuned one is compared with."));
    }

    private ChosenSettings settings(TadkaClient tadka) throws InterruptedException {
        String setId = set.equals(EvaluationSettings.TEST_SPLIT) || EvaluationSettings.SUITES.contains(set)
                ? set
                : tadka.console()
                        .artifacts()
                        .named(ArtifactKind.EVALUATION_SET, set)
                        .id();
        return new ChosenSettings(setId, requests, seeds, maxTokens);
    }

    private static String describe(EvaluatedAdapter outcome, ArtifactKind kind) {
        EvaluationResult evaluation = outcome.evaluation();
        Comparison failures = evaluation.failures();
        TextTable table = new TextTable("Model", "Answers that failed (95% interval)");
        table.row("base", failures.base().inPercent());
        table.row(
                kind + " " + ShortIds.of(outcome.adapterId()),
                failures.candidate().inPercent());
        table.row("difference", failures.difference().inPoints());
        return "\nGate: %s. %s\n\n%s\nReport %s, of %s requests. Nothing was promoted%s"
                .formatted(
                        evaluation.gate().label().replace('_', ' '),
                        evaluation.reason(),
                        table,
                        ShortIds.of(evaluation.id()),
                        failures.base().requests(),
                        evaluation.gate() == GateVerdict.PASS
                                ? "; ./tadka promote --run " + outcome.number() + " does that."
                                : ".");
    }
}
