package dev.tadka.console.run;

import dev.tadka.console.flip.RunExperiments;
import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.MachineSpeeds;
import dev.tadka.console.scorecard.StageRecorder;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.service.AbandonedJobs;
import dev.tadka.console.service.StudentKeeper;
import dev.tadka.console.stage.ServiceClients;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.BestArm;
import dev.tadka.contract.console.FlipReport;
import dev.tadka.contract.console.RehearsalChoice;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.ServedAdapter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.contract.jobs.StageResult;
import dev.tadka.engines.supervisor.EngineWatch;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.Notices;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.NullNode;

/** Runs the chosen stages in order. After a crash it skips those that are scored, and rejoins the one under way. */
@Component
class PipelineRun implements JobHandler<Pipeline> {

    static final String KIND = "run";

    /** A stage that has no arms is done once. */
    private static final Pipeline.Arm WHOLE = new Pipeline.Arm(null, "", NullNode.getInstance());

    private final Engines engines;
    private final TadkaClient services;
    private final StageScores scores;
    private final ModelServers servers;
    private final EngineWatch watch;
    private final Notices notices;
    private final StudentKeeper keeper;
    private final Promotions promotions;
    private final AbandonedJobs abandoned;
    private final StartingPoints starts;
    private final StageRecorder recorder;
    private final MachineSpeeds speeds;
    private final RunExperiments experiments;
    private final Clock clock;

    PipelineRun(
            Engines engines,
            EngineWatch watch,
            Notices notices,
            TadkaClient services,
            StageScores scores,
            ModelServers servers,
            StudentKeeper keeper,
            Promotions promotions,
            AbandonedJobs abandoned,
            StartingPoints starts,
            StageRecorder recorder,
            MachineSpeeds speeds,
            RunExperiments experiments,
            Clock clock) {
        this.recorder = recorder;
        this.speeds = speeds;
        this.experiments = experiments;
        this.starts = starts;
        this.clock = clock;
        this.keeper = keeper;
        this.promotions = promotions;
        this.abandoned = abandoned;
        this.servers = servers;
        this.engines = engines;
        this.watch = watch;
        this.notices = notices;
        this.services = ServiceClients.insisting(services);
        this.scores = scores;
    }

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public Class<Pipeline> parametersType() {
        return Pipeline.class;
    }

    @Override
    public RunResult run(Pipeline pipeline, JobContext run) throws InterruptedException {
        if (pipeline.flipOf() != null) {
            recorder.copy(pipeline.flipOf(), run);
            return result(pipeline, run, false, null, null);
        }
        var preparations = new Preparations(pipeline, run, engines, keeper, services);
        boolean hasBegun = !scores.of(run.id()).isEmpty();
        Rehearsal rehearsal = (hasBegun ? preparations.rehearsed() : preparations.rehearse()).orElse(null);
        if (pipeline.rehearse() == RehearsalChoice.ONLY) {
            return new RunResult(new RunId(run.id()), null, null, null, null, null, false, null, rehearsal, null);
        }
        if (!hasBegun) {
            preparations.download();
        }

        List<Stage> chosen = pipeline.stages();
        Stages stages = new Stages(
                pipeline,
                run,
                engines,
                new ServerPhases(engines, watch, servers, speeds),
                keeper,
                promotions,
                services);
        for (Stage stage : chosen) {
            List<Pipeline.Arm> arms =
                    stage == Stage.TRAIN || stage == Stage.EVALUATE ? pipeline.arms() : List.of(WHOLE);
            for (Pipeline.Arm arm : arms) {
                if (scores.of(run.id()).stream()
                        .noneMatch(score -> score.stage() == stage && Objects.equals(score.arm(), arm.name()))) {
                    StageWork work = new StageWork(stage, arm.name(), run, services);
                    run.progress(0, 0, "");
                    run.say("Stage %d of %d: %s".formatted(chosen.indexOf(stage) + 1, chosen.size(), work.title()));
                    perform(
                            pipeline,
                            stage,
                            arm,
                            work,
                            run,
                            stages,
                            starts.artifactsOf(run.id(), pipeline, arm.name()));
                }
            }
            if (stage == Stage.EVALUATE) {
                engines.free(ModelRole.JUDGE);
            }
        }
        run.progress(chosen.size(), chosen.size(), "stages");
        RunArtifacts made = starts.artifactsOf(run.id(), pipeline, null);
        ServedAdapter served = score(run, Stage.SERVE)
                .map(score -> score.resultAs(ServedAdapter.class))
                .orElse(null);

        JsonNode sample = served == null
                ? null
                : stages.sample(served, stored(made.tuned(), "tuned model")).orElse(null);
        return result(pipeline, run, served != null && served.promoted(), sample, rehearsal);
    }

    private RunResult result(
            Pipeline pipeline,
            JobContext run,
            boolean promoted,
            @Nullable JsonNode sample,
            @Nullable Rehearsal rehearsal)
            throws InterruptedException {
        RunArtifacts made = starts.artifactsOf(run.id(), pipeline, null);
        FlipReport flip = null;
        if (Boolean.TRUE.equals(pipeline.flip())) {
            keeper.lendTo(run);
            flip = experiments.of(pipeline, scores.of(run.id()), run);
        }
        return new RunResult(
                new RunId(run.id()),
                made.corpus(),
                made.dataset(),
                made.tuned() instanceof AdapterId adapter ? adapter : null,
                made.tuned() instanceof WeightsId weights ? weights : null,
                made.report(),
                promoted,
                sample,
                rehearsal,
                flip);
    }

    /** Does only what is quick. Once the run has ended, the keeper stops its engines and brings the student back. */
    @Override
    public void cleanUp(Pipeline pipeline, JobContext run) throws InterruptedException {
        Optional<StageWork.StartedJob> job = run.recall(StageWork.LATEST_JOB, StageWork.StartedJob.class);
        if (job.isPresent() && !job.get().ended()) {
            abandoned.add(job.get().stage(), job.get().id());
        }
        Stream.of(ModelRole.TEACHER, ModelRole.JUDGE).forEach(engines::forgetOutside);
    }

    private void perform(
            Pipeline pipeline,
            Stage stage,
            Pipeline.Arm arm,
            StageWork work,
            JobContext run,
            Stages stages,
            RunArtifacts made)
            throws InterruptedException {
        Instant started = work.startedAt(clock);
        StageResult result;
        try (var _ = notices.listen(work::say)) {
            result = switch (stage) {
                case INGEST -> stages.ingest(work);
                case GENERATE -> stages.generate(work, stored(made.corpus(), "corpus"));
                case TRAIN -> stages.train(work, stored(made.dataset(), "dataset"), arm.settings());
                case EVALUATE ->
                    stages.evaluate(
                            work,
                            stored(made.dataset(), "dataset"),
                            stored(made.tuned(), "tuned model"),
                            score(run, Stage.EVALUATE)
                                    .map(earlier -> new ReportId(earlier.artifactId()))
                                    .orElse(null));
                case SERVE -> {
                    StageScore best = score(run, Stage.EVALUATE).orElseThrow();
                    yield stages.serve(
                            work,
                            stored(made.corpus(), "corpus"),
                            stored(made.tuned(), "tuned model"),
                            best.arm(),
                            best.resultAs(EvaluationResult.class));
                }
            };
        } catch (JobFailed | CallRefused failure) {
            throw new JobFailed("The " + work.title() + " stage failed: " + failure.getMessage(), failure);
        }
        StageScore score =
                StageScore.of(stage, arm.name(), result, Duration.between(started, clock.instant()), work.phases());
        recorder.record(run, pipeline, arm, score);
        work.say((score.reused() ? "Reused from an earlier run. " : "") + score.headline());
    }

    private Optional<StageScore> score(JobContext run, Stage stage) {
        return BestArm.rowOf(stage, scores.of(run.id()));
    }

    private static <T> T stored(@Nullable T id, String what) {
        if (id == null) {
            throw new JobFailed("the " + what + " that it needs is no longer stored");
        }
        return id;
    }
}
