package dev.tadka.console.run;

import static java.util.Objects.requireNonNull;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.pipeline.PipelineCheck;
import dev.tadka.console.pipeline.PipelineText;
import dev.tadka.console.scorecard.RunIndex;
import dev.tadka.console.scorecard.RunIndex.IndexedRun;
import dev.tadka.console.scorecard.StageScores;
import dev.tadka.console.service.TrainedStudents;
import dev.tadka.contract.console.BestArm;
import dev.tadka.contract.console.PhaseChange;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.Run.StageProgress;
import dev.tadka.contract.console.RunComparison;
import dev.tadka.contract.console.RunComparison.StagePair;
import dev.tadka.contract.console.RunComparison.StageSummary;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.ServedAdapter;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.console.StageScore;
import dev.tadka.contract.console.StageState;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import dev.tadka.telemetry.PhaseProfile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.JsonNode;

/** What the routes and the pages do with runs. */
@Component
public class Runs {
    private final Jobs jobs;
    private final RunIndex index;
    private final TransactionTemplate transactions;
    private final StartingPoints starts;
    private final PipelineCheck check;
    private final StageScores scores;
    private final TrainedStudents students;
    private final Promotions promotions;

    Runs(
            Jobs jobs,
            RunIndex index,
            TransactionTemplate transactions,
            StartingPoints starts,
            PipelineCheck check,
            StageScores scores,
            TrainedStudents students,
            Promotions promotions) {
        this.jobs = jobs;
        this.index = index;
        this.transactions = transactions;
        this.starts = starts;
        this.check = check;
        this.scores = scores;
        this.students = students;
        this.promotions = promotions;
    }

    /** The pipeline as it would run, or a 400 that names each bad key. */
    public Pipeline checked(Pipeline given) throws InterruptedException {
        Pipeline pipeline = starts.settle(given.flipping(null));
        check.require(pipeline);
        return pipeline;
    }

    public Job<RunResult> start(Pipeline given, @Nullable String idempotencyKey) throws InterruptedException {
        return submit(checked(given), idempotencyKey);
    }

    public Job<RunResult> startFlip(String name, @Nullable String idempotencyKey) {
        IndexedRun run = index.resolve(name);
        if (!run.state().isEnded() || scores.of(run.id()).isEmpty()) {
            throw Problems.conflict(
                    "Run " + run.number() + (run.state().isEnded() ? " finished no stage." : " has not ended yet."));
        }
        return submit(pipeline(run.id()).flipping(run.id()), idempotencyKey);
    }

    private Job<RunResult> submit(Pipeline pipeline, @Nullable String idempotencyKey) {
        return requireNonNull(transactions.execute(_ -> {
            Job<JsonNode> job = jobs.submit(PipelineRun.KIND, pipeline, idempotencyKey);
            index.add(job.id().value());
            return job.withResultAs(RunResult.class);
        }));
    }

    /** Newest first. */
    public Page<Run> list(RunFilter filter, Paging paging) {
        Page<IndexedRun> listed = paging.slice(index.newestFirst().stream()
                .filter(run -> filter.state() == null || run.state() == filter.state())
                .filter(run ->
                        filter.name() == null || pipeline(run.id()).name().equals(filter.name()))
                .toList());
        return paging.of(listed.items().stream().map(this::view).toList(), listed.total());
    }

    /** By its id, the start of its id, its number, or {@code latest}. */
    public Run named(String name) {
        return view(index.resolve(name));
    }

    public Run cancel(String name) {
        return named(jobs.cancel(index.resolve(name).id()).id().toString());
    }

    public RunComparison compare(String firstName, String secondName) {
        IndexedRun first = index.resolve(firstName);
        IndexedRun second = index.resolve(secondName);
        Map<Stage, StageScore> ofFirst = finished(first.id());
        Map<Stage, StageScore> ofSecond = finished(second.id());
        return new RunComparison(
                view(first),
                view(second),
                Stream.of(Stage.values())
                        .filter(stage -> ofFirst.containsKey(stage) || ofSecond.containsKey(stage))
                        .map(stage -> new StagePair(
                                stage,
                                summary(ofFirst.get(stage)),
                                summary(ofSecond.get(stage)),
                                PhaseChange.between(phases(ofFirst.get(stage)), phases(ofSecond.get(stage)))))
                        .toList(),
                PipelineText.differences(pipeline(first.id()), pipeline(second.id())));
    }

    public Pipeline pipeline(UUID id) {
        return jobs.parameters(id, Pipeline.class);
    }

    /** The id of a stage's job in its own service, by the run that did the work. One that has not begun has none. */
    public Optional<JobId> stageJob(UUID id, Stage stage, @Nullable String arm) {
        Optional<StageScores.Made> maker = scores.of(id).stream()
                .filter(row -> row.measuredIn() != null && row.key().equals(StageScore.key(stage, arm)))
                .findFirst()
                .flatMap(scores::makerOf);
        return jobs.note(
                maker.map(StageScores.Made::runId).orElse(id),
                StageWork.jobNote(stage, maker.isPresent() ? maker.get().score().arm() : arm),
                JobId.class);
    }

    /**
     * Puts a run's corpus, student and adapter in service.
     *
     * @throws JobFailed with the reason why not
     */
    public OfferOutcome promote(UUID id, @Nullable String override) throws InterruptedException {
        Pipeline pipeline = pipeline(id);
        RunArtifacts made = starts.artifactsOf(id, pipeline, null);
        if (made.tuned() == null || made.report() == null) {
            throw new JobFailed("This run has not evaluated an adapter.");
        }
        if (made.corpus() == null) {
            throw new JobFailed("The corpus that this run's adapter was made from is no longer stored.");
        }
        String corpusSeen = jobs.note(id, Promotions.CORPUS_SEEN, String.class).orElse("");
        return promotions.promoteByHand(
                new Promotions.Candidate(
                        new RunId(id), pipeline.name(), made.corpus(), corpusSeen, made.tuned(), made.report()),
                students.of(pipeline.student(), made.tuned()),
                override);
    }

    private Run view(IndexedRun run) {
        Job<RunResult> job = jobs.require(run.id()).withResultAs(RunResult.class);
        Pipeline pipeline = pipeline(run.id());
        Map<Stage, StageScore> finished = finished(run.id());
        return new Run(
                new RunId(run.id()),
                run.number(),
                pipeline.name(),
                job.state(),
                run.cancelling() && !job.state().isEnded(),
                pipeline.from(),
                progress(pipeline, scores.of(run.id()), job),
                Optional.ofNullable(finished.get(Stage.SERVE))
                        .map(served -> served.resultAs(ServedAdapter.class).modelId())
                        .orElse(null),
                job.progress(),
                job.message(),
                job.result(),
                job.error(),
                new Run.PhaseVerdicts(job.profile().phases().stream()
                        .map(phase -> new Run.PhaseVerdict(phase.name(), phase.seconds(), phase.bottleneck()))
                        .toList()),
                job.createdAt(),
                job.startedAt(),
                job.finishedAt());
    }

    /** Of several arms, the best one's. */
    private Map<Stage, StageScore> finished(UUID id) {
        List<StageScore> rows = scores.of(id);
        return Stream.of(Stage.values())
                .flatMap(stage -> BestArm.rowOf(stage, rows).stream())
                .collect(Collectors.toMap(StageScore::stage, score -> score));
    }

    /** The first stage without a score shares the run's own state. */
    private static List<StageProgress> progress(Pipeline pipeline, List<StageScore> scored, Job<?> job) {
        StageState later = job.state().isEnded() ? StageState.UNREACHED : StageState.WAITING;
        StageState next = switch (job.state()) {
            case RUNNING -> StageState.RUNNING;
            case FAILED -> StageState.FAILED;
            case CANCELLED -> job.startedAt() == null ? later : StageState.CANCELLED;
            case QUEUED, SUCCEEDED -> later;
        };
        List<StageProgress> stages = new ArrayList<>();
        for (Stage stage : pipeline.stages()) {
            List<StageScore> rows =
                    scored.stream().filter(row -> row.stage() == stage).toList();
            if (rows.isEmpty()
                    || (rows.getFirst().arm() != null
                            && rows.size() < pipeline.arms().size())) {
                stages.add(new StageProgress(stage, next, null, null));
                next = later;
            } else {
                stages.add(new StageProgress(
                        stage,
                        rows.stream().allMatch(StageScore::reused) ? StageState.REUSED : StageState.DONE,
                        BestArm.rowOf(stage, scored).orElseThrow().artifactId(),
                        rows.stream()
                                .filter(row -> row.measuredIn() == null)
                                .mapToDouble(StageScore::seconds)
                                .sum()));
            }
        }
        return stages;
    }

    private static @Nullable StageSummary summary(@Nullable StageScore score) {
        return score == null ? null : StageSummary.of(score);
    }

    private static List<PhaseProfile> phases(@Nullable StageScore score) {
        return score == null ? List.of() : score.phases();
    }
}
