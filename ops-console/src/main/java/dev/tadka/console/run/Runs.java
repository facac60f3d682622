package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.pipeline.PipelineCheck;
import dev.tadka.console.scorecard.StageScore;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.service.TrainedStudents;
import dev.tadka.console.stage.Stage;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.platform.jobs.JobFailed;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.Profile;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** What the routes and the pages do with runs. */
@Component
public class Runs {
    private final Jobs jobs;
    private final PipelineCheck check;
    private final StageScores scores;
    private final TrainedStudents students;
    private final Promotions promotions;

    Runs(Jobs jobs, PipelineCheck check, StageScores scores, TrainedStudents students, Promotions promotions) {
        this.jobs = jobs;
        this.check = check;
        this.scores = scores;
        this.students = students;
        this.promotions = promotions;
    }

    public Job<JsonNode> start(Pipeline pipeline, @Nullable String idempotencyKey) throws InterruptedException {
        check.require(pipeline);
        return jobs.submit(PipelineRun.KIND, pipeline, idempotencyKey);
    }

    /** A listed run has each phase's totals and verdict. The readings behind them, which are most of its size, stay with its job. */
    public Page<Job<JsonNode>> list(Paging paging) {
        Page<Job<JsonNode>> whole = jobs.list(PipelineRun.KIND, paging);
        return paging.of(whole.items().stream().map(Runs::withoutReadings).toList(), whole.total());
    }

    public Pipeline pipeline(UUID id) {
        return jobs.parameters(jobs.require(id).id().value(), Pipeline.class);
    }

    /** The id of a stage's job in its own service. A stage that was reused or has not begun has none. */
    public Optional<String> stageJob(UUID id, Stage stage) {
        return jobs.note(id, StageWork.jobNote(stage), String.class);
    }

    /**
     * Puts a run's corpus, student and adapter in service.
     *
     * @throws JobFailed with the reason why not
     */
    public RunPromotion promote(UUID id, @Nullable String override) throws InterruptedException {
        Map<Stage, String> made = scores.of(jobs.require(id).id().value()).stream()
                .collect(Collectors.toMap(StageScore::stage, StageScore::artifactId));
        String corpusId = made.get(Stage.INGEST);
        String adapterId = made.get(Stage.TRAIN);
        String reportId = made.get(Stage.EVALUATE);
        if (corpusId == null || adapterId == null || reportId == null) {
            throw new JobFailed("This run has not evaluated an adapter.");
        }
        String corpusSeen = jobs.note(id, Promotions.CORPUS_SEEN, String.class).orElse("");
        return promotions.promoteByHand(
                new Promotions.Candidate(corpusId, corpusSeen, adapterId, reportId),
                students.of(pipeline(id).models().student(), adapterId),
                override);
    }

    private static Job<JsonNode> withoutReadings(Job<JsonNode> run) {
        List<PhaseProfile> verdicts = run.profile().phases().stream()
                .map(phase -> new PhaseProfile(
                        phase.name(),
                        phase.seconds(),
                        phase.bottleneck(),
                        List.of(),
                        phase.advice(),
                        phase.cpuSeconds(),
                        phase.readBytes(),
                        phase.writtenBytes(),
                        phase.peakMemoryBytes()))
                .toList();
        return new Job<>(
                run.id(),
                run.kind(),
                run.state(),
                run.progress(),
                run.message(),
                run.result(),
                run.error(),
                new Profile(verdicts),
                run.attempt(),
                run.createdAt(),
                run.startedAt(),
                run.finishedAt());
    }
}
