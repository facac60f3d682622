package dev.tadka.console.run;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.service.RecordedStudents;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.ModelInService;
import dev.tadka.contract.gateway.InService;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.ModelChoice;
import dev.tadka.engines.supervisor.RunningEngine;
import dev.tadka.inference.ModelRole;
import dev.tadka.platform.jobs.JobContext;
import java.net.URI;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Evaluates one arm with the one student's server. A side that needs another model there answers first, and then gives way. */
final class ArmEvaluation {
    private static final String IN_SERVICE = "in service";

    /** @param ownServer null where the pipeline's student, or a server that someone else runs, answers for it */
    private record Rival(
            @Nullable ModelInService model, @Nullable ModelChoice ownServer) {}

    private final Pipeline pipeline;
    private final JobContext run;
    private final Engines engines;
    private final ServerPhases measured;
    private final TadkaClient services;
    private final StageWork work;

    ArmEvaluation(
            Pipeline pipeline,
            JobContext run,
            Engines engines,
            ServerPhases measured,
            TadkaClient services,
            StageWork work) {
        this.pipeline = pipeline;
        this.run = run;
        this.engines = engines;
        this.measured = measured;
        this.services = services;
        this.work = work;
    }

    /** The judge stays loaded, for the next arm. */
    EvaluationResult of(DatasetId dataset, ArtifactId tuned, ModelChoice itsServer, @Nullable ReportId earlierArm)
            throws InterruptedException {
        EvaluationSettings settings = pipeline.section(Stage.EVALUATE, EvaluationSettings.class);
        ModelAt base = engines.resolve(ModelRole.STUDENT, pipeline.student());
        ModelChoice chosenJudge = pipeline.models().judge();
        ModelAt judge = chosenJudge == null ? null : engines.resolve(ModelRole.JUDGE, chosenJudge);
        AdapterId adapter = tuned instanceof AdapterId id ? id : null;
        WeightsId weights = tuned instanceof WeightsId id ? id : null;
        Rival rival = settings.againstInService() ? rival(base) : new Rival(null, null);
        Function<RunningEngine, EvaluationRequest> ahead = engine -> new EvaluationRequest(
                dataset,
                adapter,
                weights,
                Stages.at(base, engine.endpoints()),
                null,
                judge,
                at(rival, engine),
                earlierArm,
                settings);

        if (!work.hasStartedItsJob()) {
            ModelInService inService = rival.model();
            if (inService != null
                    && inService.server().endpoints().isEmpty()
                    && !tuned.equals(inService.adapterId())
                    && !tuned.equals(inService.modelId())
                    && (rival.ownServer() != null || weights != null)) {
                RunningEngine engine = measured.load(
                        work, ModelRole.STUDENT, requireNonNullElse(rival.ownServer(), pipeline.student()));
                EvaluationResult finished =
                        ask("in-service", engine, key -> services.eval().askInService(ahead.apply(engine), key));
                if (finished != null) {
                    return finished;
                }
            }
            if (weights != null) {
                RunningEngine engine = measured.load(work, ModelRole.STUDENT, pipeline.student());
                EvaluationResult finished =
                        ask("base", engine, key -> services.eval().askBase(ahead.apply(engine), key));
                if (finished != null) {
                    return finished;
                }
            }
        }
        run.progress(0, 0, "");
        RunningEngine student = measured.load(work, ModelRole.STUDENT, itsServer);
        SequencedMap<ModelRole, RunningEngine> used = ServerPhases.using(ModelRole.STUDENT, student);
        if (chosenJudge != null) {
            used.put(ModelRole.JUDGE, measured.load(work, ModelRole.JUDGE, chosenJudge));
        }
        ModelAt candidate = weights == null
                ? null
                : Stages.at(new ModelAt(student.choice().servedName(), null, List.of()), student.endpoints());
        var request = new EvaluationRequest(
                dataset,
                adapter,
                weights,
                Stages.at(base, student.endpoints()),
                candidate,
                judge == null
                        ? null
                        : Stages.at(judge, used.lastEntry().getValue().endpoints()),
                at(rival, student),
                earlierArm,
                settings);
        return measured.perform(work, used, key -> services.eval().start(request, key), EvaluationResult.class);
    }

    private @Nullable EvaluationResult ask(String part, RunningEngine engine, StageWork.Start<BaseAnswers> start)
            throws InterruptedException {
        return measured.perform(
                        work.part(part), ServerPhases.using(ModelRole.STUDENT, engine), start, BaseAnswers.class)
                .finished();
    }

    private static @Nullable ModelInService at(Rival rival, RunningEngine engine) {
        ModelInService model = rival.model();
        return model == null || !model.server().endpoints().isEmpty()
                ? model
                : model.at(engine.endpoints().stream().map(URI::toString).toList());
    }

    /** Settled once for the run, so that every arm faces the same model. */
    private Rival rival(ModelAt base) throws InterruptedException {
        Rival rival = run.recall(IN_SERVICE, Rival.class).orElse(null);
        if (rival == null) {
            boolean displacesNothing = Boolean.TRUE.equals(pipeline.serve().onlyWhereEmpty());
            rival = displacesNothing ? new Rival(null, null) : inService(base);
            run.remember(IN_SERVICE, rival);
        }
        return rival;
    }

    private Rival inService(ModelAt base) throws InterruptedException {
        InService record = services.gateway().inService();
        Route tuned = record.tuned().orElse(null);
        RegisteredModel model = tuned == null ? null : services.gateway().model(tuned.settledModelId());
        if (model == null || (model.adapterId() == null && model.weightsId() == null)) {
            return new Rival(null, null);
        }
        StudentServer recorded = record.student();
        ModelChoice server = recorded == null ? null : RecordedStudents.choiceOf(recorded);
        boolean onOurStudent = model.adapterId() != null
                && model.baseModel().equals(base.model())
                && (server == null
                        || server.revision() == null
                        || server.revision().equals(base.revision()));
        boolean byOthers =
                !onOurStudent && (server == null || !server.endpoints().isEmpty());
        var at = new ModelAt(model.baseModel(), null, byOthers ? model.endpoints() : List.of());
        return new Rival(
                new ModelInService(model.adapterId(), model.weightsId(), at, model.evaluationId()),
                onOurStudent || byOthers ? null : server);
    }
}
