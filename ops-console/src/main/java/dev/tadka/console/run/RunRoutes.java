package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.scorecard.RunIndex;
import dev.tadka.console.scorecard.Scorecards;
import dev.tadka.contract.console.PromotionGrounds;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunComparison;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.gateway.OfferOutcome;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/runs")
class RunRoutes {

    private final Runs runs;
    private final RunIndex index;
    private final Scorecards scorecards;

    RunRoutes(Runs runs, RunIndex index, Scorecards scorecards) {
        this.index = index;
        this.runs = runs;
        this.scorecards = scorecards;
    }

    @Operation(
            summary = "Check a pipeline, given as JSON or YAML, and queue a run of it",
            description = "A run's id is its job's id.")
    @PostMapping(consumes = {MediaType.APPLICATION_JSON_VALUE, MediaType.APPLICATION_YAML_VALUE})
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<Job<RunResult>> startRun(
            @Valid @RequestBody Pipeline pipeline,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws InterruptedException {
        return Accepted.job(runs.start(pipeline, idempotencyKey));
    }

    @Operation(summary = "Check a pipeline without running it")
    @PostMapping(
            path = "/check",
            consumes = {MediaType.APPLICATION_JSON_VALUE, MediaType.APPLICATION_YAML_VALUE})
    Pipeline checkPipeline(@Valid @RequestBody Pipeline pipeline) throws InterruptedException {
        return runs.checked(pipeline);
    }

    @Operation(
            summary = "List runs, newest first",
            description = "Each phase's evidence and timeline are left to GET /jobs/{id}.")
    @GetMapping
    Page<Run> listRuns(
            @RequestParam(required = false) @Nullable JobState state,
            @RequestParam(required = false) @Nullable String name,
            @Valid @ParameterObject Paging paging) {
        return runs.list(new RunFilter(state, name), paging);
    }

    @Operation(
            summary = "Read a run",
            description = "Here and below, `id` may also be the start of an id, a run's number, or `latest`.")
    @GetMapping("/{id}")
    Run run(@PathVariable String id) {
        return runs.named(id);
    }

    @Operation(summary = "Tell a run to stop", description = "It is `cancelling` until it has cleaned up.")
    @PostMapping("/{id}/cancel")
    Run cancelRun(@PathVariable String id) {
        return runs.cancel(id);
    }

    @Operation(summary = "Set two runs' stages and settings side by side")
    @GetMapping("/{id}/comparison/{other}")
    RunComparison compareRuns(@PathVariable String id, @PathVariable String other) {
        return runs.compare(id, other);
    }

    @Operation(
            summary = "Queue a run that finds by experiment where storage takes over in this one",
            description = "Its result has the report under `flip`.")
    @PostMapping("/{id}/flip")
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<Job<RunResult>> startFlip(
            @PathVariable String id,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        return Accepted.job(runs.startFlip(id, idempotencyKey));
    }

    @Operation(summary = "Put a run's corpus, student and adapter in service")
    @PostMapping("/{id}/promotion")
    OfferOutcome promote(@PathVariable String id, @Valid @RequestBody PromotionGrounds grounds)
            throws InterruptedException {
        try {
            return runs.promote(index.resolve(id).id(), grounds.override());
        } catch (JobFailed refusal) {
            throw Problems.conflict(String.valueOf(refusal.getMessage()));
        }
    }

    @Operation(summary = "Read the pipeline that a run was started with")
    @GetMapping("/{id}/pipeline")
    Pipeline pipeline(@PathVariable String id) {
        return runs.pipeline(index.resolve(id).id());
    }

    @Operation(summary = "Read what each finished stage of a run made and cost")
    @GetMapping("/{id}/scorecard")
    Scorecard scorecard(@PathVariable String id) {
        return scorecards.of(index.resolve(id).id());
    }
}
