package dev.tadka.console.run;

import dev.tadka.console.pipeline.Pipeline;
import dev.tadka.console.pipeline.PipelineCheck;
import dev.tadka.console.scorecard.Scorecard;
import dev.tadka.console.scorecard.Scorecards;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.JobFailed;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Size;
import java.util.UUID;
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
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/runs")
class RunRoutes {

    /** @param override the reason for promoting an adapter that did not pass its gate */
    record Grounds(@Nullable @Size(min = 1, max = 500) String override) {}

    private final Runs runs;
    private final PipelineCheck check;
    private final Scorecards scorecards;

    RunRoutes(Runs runs, PipelineCheck check, Scorecards scorecards) {
        this.runs = runs;
        this.check = check;
        this.scorecards = scorecards;
    }

    @Operation(
            summary = "Check a pipeline, given as JSON or YAML, and queue a run of it",
            description = "A run's id is its job's id.")
    @PostMapping(consumes = {MediaType.APPLICATION_JSON_VALUE, MediaType.APPLICATION_YAML_VALUE})
    @ResponseStatus(HttpStatus.ACCEPTED)
    ResponseEntity<Job<JsonNode>> startRun(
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
        check.require(pipeline);
        return pipeline;
    }

    @Operation(
            summary = "List runs, newest first",
            description = "Each phase's evidence and timeline are left to GET /jobs/{id}.")
    @GetMapping
    Page<Job<JsonNode>> listRuns(@Valid @ParameterObject Paging paging) {
        return runs.list(paging);
    }

    @Operation(summary = "Put a run's corpus, student and adapter in service")
    @PostMapping("/{id}/promotion")
    RunPromotion promote(@PathVariable UUID id, @Valid @RequestBody Grounds grounds) throws InterruptedException {
        try {
            return runs.promote(id, grounds.override());
        } catch (JobFailed refusal) {
            throw Problems.conflict(String.valueOf(refusal.getMessage()));
        }
    }

    @Operation(summary = "Read the pipeline that a run was started with")
    @GetMapping("/{id}/pipeline")
    Pipeline pipeline(@PathVariable UUID id) {
        return runs.pipeline(id);
    }

    @Operation(summary = "Read what each finished stage of a run made and cost")
    @GetMapping("/{id}/scorecard")
    Scorecard scorecard(@PathVariable UUID id) {
        return scorecards.of(id);
    }
}
