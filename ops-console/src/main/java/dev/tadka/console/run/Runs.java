package dev.tadka.console.run;

import dev.tadka.console.engine.Engines;
import dev.tadka.inference.Role;
import dev.tadka.console.engine.RunningEngine;
import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.pipeline.PipelineCheck;
import dev.tadka.console.scorecard.StageScore;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.stage.Stage;
import dev.tadka.console.stage.StageServices;
import dev.tadka.platform.jobs.Job;
import dev.tadka.platform.jobs.JobFailed;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Page;
import dev.tadka.platform.web.Paging;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** What the routes and the pages do with runs. */
@Component
public class Runs {
    private final Jobs jobs;
    private final PipelineCheck check;
    private final StageScores scores;
    private final Engines engines;
    private final StageServices services;

    Runs(Jobs jobs, PipelineCheck check, StageScores scores, Engines engines, StageServices services) {
        this.jobs = jobs;
        this.check = check;
        this.scores = scores;
        this.engines = engines;
        this.services = services;
    }

    public Job start(Pipeline pipeline, @Nullable String idempotencyKey) throws InterruptedException {
        check.require(pipeline);
        return jobs.submit(PipelineRun.KIND, pipeline, idempotencyKey);
    }

    public Page<Job> list(Paging paging) {
        return jobs.list(PipelineRun.KIND, paging);
    }

    public Pipeline pipeline(UUID id) {
        return jobs.parameters(jobs.require(id).id(), Pipeline.class);
    }

    /** The id of a stage's job in its own service. A stage that was reused or has not begun has none. */
    public Optional<String> stageJob(UUID id, Stage stage) {
        return jobs.note(id, StageWork.jobNote(stage), String.class);
    }

    /**
     * Routes {@code tuned} to a run's adapter, on the student that is up now.
     *
     * @throws JobFailed with the reason why not
     */
    public void promote(UUID id, @Nullable String override) throws InterruptedException {
        Map<Stage, String> made =
                scores.of(id).stream().collect(Collectors.toMap(StageScore::stage, StageScore::artifactId));
        String adapterId = made.get(Stage.TRAIN);
        String reportId = made.get(Stage.EVALUATE);
        if (adapterId == null || reportId == null) {
            throw new JobFailed("This run has not evaluated an adapter.");
        }
        String model = pipeline(id).models().student().model();
        RunningEngine student = engines.running(Role.STUDENT)
                .filter(engine -> engine.choice().model().equals(model))
                .orElseThrow(() -> new JobFailed(
                        model + " is not being served now. Run the pipeline again: it reuses what it made."));
        new Promotions(services).routeTuned(student, adapterId, reportId, override);
    }
}
