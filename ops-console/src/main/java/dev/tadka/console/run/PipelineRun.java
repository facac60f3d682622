package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.service.AbandonedJobs;
import dev.tadka.console.service.StudentKeeper;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.engines.supervisor.EngineWatch;
import dev.tadka.engines.supervisor.Engines;
import dev.tadka.engines.supervisor.Notices;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Role;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Runs the five stages in order. After a crash it skips those that are scored, and rejoins the one under way. */
@Component
class PipelineRun implements JobHandler<Pipeline> {

    static final String KIND = "run";

    private interface Step {
        JsonNode take(StageWork work) throws InterruptedException;
    }

    private final Engines engines;
    private final StageServices services;
    private final StageScores scores;
    private final ModelServers servers;
    private final EngineWatch watch;
    private final Notices notices;
    private final StudentKeeper keeper;
    private final Promotions promotions;
    private final AbandonedJobs abandoned;

    PipelineRun(
            Engines engines,
            EngineWatch watch,
            Notices notices,
            StageServices services,
            StageScores scores,
            ModelServers servers,
            StudentKeeper keeper,
            Promotions promotions,
            AbandonedJobs abandoned) {
        this.keeper = keeper;
        this.promotions = promotions;
        this.abandoned = abandoned;
        this.servers = servers;
        this.engines = engines;
        this.watch = watch;
        this.notices = notices;
        this.services = services;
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
    public Object run(Pipeline pipeline, JobContext run) throws InterruptedException {
        // A student that cannot be had should end the run now, not after hours of generating.
        engines.resolve(Role.STUDENT, pipeline.models().student());

        Stages stages = new Stages(pipeline, run, engines, watch, keeper, promotions, services, servers);
        String corpus = once(Stage.INGEST, run, stages::ingest).artifactId();
        String dataset =
                once(Stage.GENERATE, run, work -> stages.generate(work, corpus)).artifactId();
        String adapter =
                once(Stage.TRAIN, run, work -> stages.train(work, dataset)).artifactId();
        StageScore report = once(Stage.EVALUATE, run, work -> stages.evaluate(work, dataset, adapter));
        StageScore served = once(Stage.SERVE, run, work -> stages.serve(work, corpus, adapter, report.result()));
        run.progress(Stage.values().length, Stage.values().length, "stages");
        Map<String, Object> result = new HashMap<>(Map.of(
                "id",
                run.id(),
                "corpusId",
                corpus,
                "datasetId",
                dataset,
                "adapterId",
                adapter,
                "evaluationId",
                report.artifactId(),
                "promoted",
                served.result().path("promoted")));
        stages.sample(served.result()).ifPresent(answer -> result.put("sample", answer));
        return result;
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
        Stream.of(Role.TEACHER, Role.JUDGE).forEach(engines::forgetOutside);
    }

    private StageScore once(Stage stage, JobContext run, Step step) throws InterruptedException {
        Optional<StageScore> finished = scores.of(run.id()).stream()
                .filter(score -> score.stage() == stage)
                .findFirst();
        if (finished.isPresent()) {
            return finished.get();
        }
        run.progress(0, 0, "");
        run.say("Stage %d of %d: %s"
                .formatted(List.of(Stage.values()).indexOf(stage) + 1, Stage.values().length, stage.label()));
        StageWork work = new StageWork(stage, run, services);
        String startNote = stage.label() + ".started";
        Instant started = run.recall(startNote, Instant.class).orElseGet(Instant::now);
        run.remember(startNote, started);
        JsonNode result;
        try (var _ = notices.listen(work::say)) {
            result = step.take(work);
        } catch (JobFailed failure) {
            throw new JobFailed("The " + stage.label() + " stage failed: " + failure.getMessage(), failure);
        }
        StageScore score = StageScore.of(stage, result, Duration.between(started, Instant.now()), work.phases());
        run.fenced(() -> {
            scores.add(run.id(), score);
            score.phases().forEach(run::addPhase);
        });
        work.say((score.reused() ? "Reused from an earlier run. " : "") + score.headline());
        return score;
    }
}
