package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.service.AbandonedJobs;
import dev.tadka.console.service.StudentKeeper;
import dev.tadka.console.stage.ServiceClients;
import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.ServedAdapter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.JobFailed;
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
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Runs the chosen stages in order. After a crash it skips those that are scored, and rejoins the one under way. */
@Component
class PipelineRun implements JobHandler<Pipeline> {

    static final String KIND = "run";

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
            Clock clock) {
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
        List<Stage> chosen = pipeline.stages();
        if (chosen.contains(Stage.TRAIN)) {
            // A student that cannot be had should end the run now, not after hours of generating.
            engines.resolve(ModelRole.STUDENT, pipeline.student());
        }
        Stages stages = new Stages(pipeline, run, engines, watch, keeper, promotions, services, servers);
        for (Stage stage : chosen) {
            if (score(run, stage).isEmpty()) {
                run.progress(0, 0, "");
                run.say("Stage %d of %d: %s".formatted(chosen.indexOf(stage) + 1, chosen.size(), stage));
                perform(stage, run, stages, starts.artifactsOf(run.id(), pipeline));
            }
        }
        run.progress(chosen.size(), chosen.size(), "stages");
        RunArtifacts made = starts.artifactsOf(run.id(), pipeline);
        ServedAdapter served = score(run, Stage.SERVE)
                .map(score -> score.resultAs(ServedAdapter.class))
                .orElse(null);
        return new RunResult(
                new RunId(run.id()),
                made.corpus(),
                made.dataset(),
                made.adapter(),
                made.report(),
                served != null && served.promoted(),
                served == null ? null : stages.sample(served).orElse(null));
    }

    /** Does only what is quick. Once the run has ended, the keeper stops its engines and brings the student back. */
    @Override
    public void cleanUp(Pipeline pipeline, JobContext run) throws InterruptedException {
        Set<Stage> unfinished = EnumSet.allOf(Stage.class);
        scores.of(run.id()).forEach(score -> unfinished.remove(score.stage()));
        for (Stage stage : unfinished) {
            Optional<String> job = run.recall(StageWork.jobNote(stage), String.class);
            if (job.isPresent()) {
                abandoned.add(stage, job.get());
            }
        }
        Stream.of(ModelRole.TEACHER, ModelRole.JUDGE).forEach(engines::forgetOutside);
    }

    private void perform(Stage stage, JobContext run, Stages stages, RunArtifacts made) throws InterruptedException {
        StageWork work = new StageWork(stage, run, services);
        String startNote = stage.label() + ".started";
        Instant started = run.recall(startNote, Instant.class).orElseGet(clock::instant);
        run.remember(startNote, started);
        StageResult result;
        try (var _ = notices.listen(work::say)) {
            result = switch (stage) {
                case INGEST -> stages.ingest(work);
                case GENERATE -> stages.generate(work, stored(made.corpus(), "corpus"));
                case TRAIN -> stages.train(work, stored(made.dataset(), "dataset"));
                case EVALUATE ->
                    stages.evaluate(work, stored(made.dataset(), "dataset"), stored(made.adapter(), "adapter"));
                case SERVE ->
                    stages.serve(
                            work,
                            stored(made.corpus(), "corpus"),
                            stored(made.adapter(), "adapter"),
                            score(run, Stage.EVALUATE).orElseThrow().resultAs(EvaluationResult.class));
            };
        } catch (JobFailed | CallRefused failure) {
            throw new JobFailed("The " + stage.label() + " stage failed: " + failure.getMessage(), failure);
        }
        StageScore score = StageScore.of(stage, result, Duration.between(started, clock.instant()), work.phases());
        run.fenced(() -> {
            scores.add(run.id(), score);
            score.phases().forEach(run::addPhase);
        });
        work.say((score.reused() ? "Reused from an earlier run. " : "") + score.headline());
    }

    private Optional<StageScore> score(JobContext run, Stage stage) {
        return scores.of(run.id()).stream()
                .filter(score -> score.stage() == stage)
                .findFirst();
    }

    private static <T> T stored(@Nullable T id, String what) {
        if (id == null) {
            throw new JobFailed("the " + what + " that it needs is no longer stored");
        }
        return id;
    }
}
