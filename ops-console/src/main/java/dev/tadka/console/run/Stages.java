package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.run.Promotions.Candidate;
import dev.tadka.console.service.StudentKeeper;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.ServedAdapter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.CookbookSnapshot;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.ImportSource;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.FeedbackId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.ShortIds;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.measuring.Phase;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** What each stage asks of its service, and which models are in memory meanwhile. Each is safe to run again. */
final class Stages {

    private static final String COOKBOOK = "cookbook";
    private static final String FEEDBACK = "feedback";

    private final Pipeline pipeline;
    private final JobContext run;
    private final StudentKeeper keeper;
    private final Promotions promotions;
    private final Engines engines;
    private final ServerPhases measured;
    private final TadkaClient services;

    Stages(
            Pipeline pipeline,
            JobContext run,
            Engines engines,
            ServerPhases measured,
            StudentKeeper keeper,
            Promotions promotions,
            TadkaClient services) {
        this.run = run;
        this.keeper = keeper;
        this.promotions = promotions;
        this.measured = measured;
        this.pipeline = pipeline;
        this.engines = engines;
        this.services = services;
    }

    CorpusResult ingest(StageWork work) throws InterruptedException {
        if (run.recall(Promotions.CORPUS_SEEN, String.class).isEmpty()) {
            run.remember(
                    Promotions.CORPUS_SEEN,
                    Objects.toString(services.gateway().inService().corpusId(), ""));
        }
        CorpusRequest request = withTheCookbook(pipeline.section(Stage.INGEST, CorpusRequest.class));
        CorpusResult corpus = work.perform(key -> services.ingest().start(request, key), CorpusResult.class, _ -> {});
        // A form that had nothing to offer has something from here on, even while no student is up.
        if (corpus.report().kept() > 0) {
            promotions.offerWhereEmpty(corpus.id());
        }
        return corpus;
    }

    /** The changes as they stood when the run first came here, so that a run which is resumed asks for the same corpus. */
    private CorpusRequest withTheCookbook(CorpusRequest request) throws InterruptedException {
        if (request.cookbook() != null) {
            return request;
        }
        CookbookSnapshot snapshot = run.recall(COOKBOOK, CookbookSnapshot.class).orElse(null);
        if (snapshot == null) {
            snapshot = services.gateway().snapshotCookbook();
            run.remember(COOKBOOK, snapshot);
        }
        return request.withCookbook(snapshot.id());
    }

    DatasetResult generate(StageWork work, CorpusId corpus) throws InterruptedException {
        DatasetSettings settings = withFeedback(pipeline.section(Stage.GENERATE, DatasetSettings.class));
        if (settings.rows().byTeacher() == 0) {
            var request = new DatasetRequest(corpus, null, settings);
            return work.perform(key -> services.gen().start(request, key), DatasetResult.class, _ -> {});
        }
        ModelAt teacher = engines.resolve(ModelRole.TEACHER, pipeline.teacher());
        Optional<DatasetResult> made =
                work.alreadyMade(() -> services.gen().lookUp(new DatasetRequest(corpus, teacher, settings)));
        if (made.isPresent()) {
            return made.get();
        }
        if (pipeline.teacher().endpoints().isEmpty()) {
            keeper.lendTo(run);
            engines.free(ModelRole.STUDENT);
        }
        RunningEngine engine = measured.load(work, ModelRole.TEACHER, pipeline.teacher());
        var request = new DatasetRequest(corpus, at(teacher, engine.endpoints()), settings);
        DatasetResult dataset = measured.perform(
                work,
                ServerPhases.using(ModelRole.TEACHER, engine),
                key -> services.gen().start(request, key),
                DatasetResult.class);
        engines.free(ModelRole.TEACHER);
        return dataset;
    }

    /** As it stood when the run first came here, like the cookbook. A household that has given none is no fault. */
    private DatasetSettings withFeedback(DatasetSettings settings) throws InterruptedException {
        String wanted = pipeline.feedback();
        if (wanted == null) {
            return settings;
        }
        String id = wanted.equals(ShortIds.LATEST)
                ? run.recall(FEEDBACK, String.class).orElse(null)
                : wanted;
        if (id == null) {
            id = services.gateway()
                    .exportFeedback()
                    .map(export -> export.id().value())
                    .orElse("");
            run.remember(FEEDBACK, id);
            run.say(id.isEmpty() ? "The household has given no feedback yet." : "Taking in the household's feedback.");
        }
        return id.isEmpty()
                ? settings
                : settings.alsoImporting(new ImportSource(null, null, null, new FeedbackId(id), null));
    }

    /** Preference tuning is a training of its own, so arms that differ only in it share the supervised one. */
    TrainingResult train(StageWork work, DatasetId dataset, TrainingSettings settings) throws InterruptedException {
        if (settings.preference() == null) {
            return trainOnce(work, dataset, settings);
        }
        TrainingResult supervised = trainOnce(work.part("supervised"), dataset, settings.supervised());
        work.say("Preference tuning");
        return trainOnce(work, dataset, settings.preferringFrom(supervised.id()));
    }

    private TrainingResult trainOnce(StageWork work, DatasetId dataset, TrainingSettings settings)
            throws InterruptedException {
        ModelAt student = engines.resolve(ModelRole.STUDENT, pipeline.student());
        var request = new TrainingRequest(dataset, new Student(student.model(), student.revision()), settings);
        Optional<TrainingResult> made = work.alreadyMade(() -> services.train().lookUp(request));
        if (made.isPresent()) {
            return made.get();
        }
        // The trainer and the model servers draw on one memory.
        keeper.lendTo(run);
        Stream.of(ModelRole.values()).forEach(engines::free);
        return work.perform(key -> services.train().start(request, key), TrainingResult.class, _ -> {});
    }

    EvaluationResult evaluate(StageWork work, DatasetId dataset, ArtifactId tuned, @Nullable ReportId earlierArm)
            throws InterruptedException {
        keeper.lendTo(run);
        // A run that was cancelled just before this one may have left its teacher up.
        engines.freeOwn(ModelRole.TEACHER);
        return new ArmEvaluation(pipeline, run, engines, measured, services, work)
                .of(dataset, tuned, studentOf(tuned), earlierArm);
    }

    /** @param arm the name of the best of several */
    ServedAdapter serve(
            StageWork work, CorpusId corpus, ArtifactId tuned, @Nullable String arm, EvaluationResult report)
            throws InterruptedException {
        boolean passed = report.gate() == GateVerdict.PASS;
        String override = passed ? null : pipeline.serve().override();
        boolean qualifies = passed || override != null;
        RunningEngine engine = student(work, qualifies ? studentOf(tuned) : pipeline.student());
        // A run that read no recipes has seen no corpus, so a corrected one stays in service.
        String corpusSeen = run.recall(Promotions.CORPUS_SEEN, String.class).orElse("");
        var candidate = new Candidate(new RunId(run.id()), pipeline.name(), corpus, corpusSeen, tuned, report.id());
        OfferOutcome outcome;
        try (Phase phase = work.phase(PhaseNames.LOAD_ADAPTER)) {
            measured.watch(phase, ModelRole.STUDENT, engine);
            outcome = qualifies
                    ? promotions.promote(
                            candidate,
                            engine,
                            override,
                            Boolean.TRUE.equals(pipeline.serve().onlyWhereEmpty()))
                    : promotions.offerWhereEmpty(engine);
        }
        String gate = report.gate().label();
        String best = arm == null ? "" : "The best arm is " + arm + ". ";
        String what = tuned instanceof AdapterId ? "adapter" : "model";
        return new ServedAdapter(
                tuned.value(),
                outcome.modelId(),
                outcome.promoted(),
                outcome.promoted() ? override : null,
                best
                        + (outcome.promoted()
                                ? promotion(outcome, what, gate, override)
                                : refusal(outcome, what, qualifies, gate)));
    }

    /** The gateway's answer to the pipeline's {@code serve.sample}: a recipe, or a problem with its {@code detail}. */
    Optional<JsonNode> sample(ServedAdapter served, ArtifactId tuned) throws InterruptedException {
        String request = pipeline.serve().sample();
        if (request == null || served.modelId() == null) {
            return Optional.empty();
        }
        student(new StageWork(Stage.SERVE, null, run, services), studentOf(tuned));
        run.say("Asking the tuned model for \"" + request + "\"");
        String model =
                served.promoted() ? Alias.TUNED.label() : served.modelId().value();
        try {
            // The sample is the operator's, and the household's rules could contradict it.
            return Optional.of(StoredJson.MAPPER.valueToTree(services.with(options -> options.waitingOut(Duration.ZERO))
                    .gateway()
                    .ask(RecipeRequest.of(request, model, null).withoutHouseRules())));
        } catch (CallRefused refusal) {
            return Optional.of(refusal.body());
        }
    }

    /** A full fine-tune's server does not fetch its base model, so that one's revision is settled here. */
    private ModelChoice studentOf(ArtifactId tuned) {
        ModelChoice student = pipeline.student();
        return tuned instanceof AdapterId
                ? student
                : student.pinnedTo(engines.resolve(ModelRole.STUDENT, student).revision())
                        .serving(tuned);
    }

    /** The one that evaluation loaded, unless it was for another arm or Tadka has been restarted since. */
    private RunningEngine student(StageWork work, ModelChoice student) throws InterruptedException {
        keeper.lendTo(run);
        return engines.running(ModelRole.STUDENT)
                .filter(engine -> student.isMetBy(engine.choice()))
                .orElseGet(() -> measured.load(work, ModelRole.STUDENT, student));
    }

    private static String promotion(OfferOutcome outcome, String what, String gate, @Nullable String override) {
        String corpus = outcome.correctionKept()
                ? "The recipes in service stay, since they were corrected after this run's were read;"
                        + " run the whole pipeline again to replace them. "
                : "";
        return corpus
                + (override == null
                        ? "Routed tuned to the new " + what + ", which passed its gate."
                        : "Routed tuned to the new " + what + " by a recorded override, since the gate said " + gate
                                + ". Reason: " + override);
    }

    private static String refusal(OfferOutcome outcome, String what, boolean qualifies, String gate) {
        if (!qualifies) {
            return "Not promoted, since the gate said " + gate
                    + ", so the recipes and the model that were in service stay."
                    + " Set serve.override to a reason to promote it anyway.";
        }
        return (outcome.rolledBack()
                        ? "Not promoted, since this " + what + " was rolled back."
                        : "Not promoted, since another model is in service.")
                + " To serve it all the same, promote it on the run's page.";
    }

    static ModelAt at(ModelAt model, List<URI> endpoints) {
        return new ModelAt(
                model.model(),
                model.revision(),
                endpoints.stream().map(URI::toString).toList());
    }
}
