package dev.tadka.eval.evaluation;

import static java.util.Objects.requireNonNull;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.GradingSettings;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.models.ModelAt;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.eval.sets.EvaluationSets;
import dev.tadka.inference.ModelServers;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.validation.Valid;
import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

@RestController
@RequestMapping("/api/v1/evaluations")
class EvaluationRoutes {
    private final Jobs jobs;
    private final ArtifactStore store;
    private final EvaluationSets sets;
    private final LexiconFolder lexicons;

    EvaluationRoutes(Jobs jobs, ArtifactStore store, EvaluationSets sets, LexiconFolder lexicons) {
        this.jobs = jobs;
        this.store = store;
        this.sets = sets;
        this.lexicons = lexicons;
    }

    @Operation(summary = "Replay held-out requests against base and a candidate, and grade both")
    @PostMapping
    ResponseEntity<Job<EvaluationResult>> startEvaluation(
            @Valid @RequestBody EvaluationRequest order,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws IOException {
        requireSound(order);
        if ((order.modelId() == null) != (order.candidate() == null)) {
            throw Problems.badField("candidate", "says where a modelId is served, so give both or neither");
        }
        requireEndpoints("candidate", order.candidate());
        requireEndpoints("judge", order.judge());
        return Accepted.job(jobs.submit(EvaluationJob.KIND, order, idempotencyKey), EvaluationResult.class);
    }

    @Operation(
            summary = "Ask only the base model, and keep its answers for this evaluation",
            description = "The candidate can then take its server's place. Only the student needs endpoints.")
    @PostMapping("/base-answers")
    ResponseEntity<Job<BaseAnswers>> askBase(
            @Valid @RequestBody EvaluationRequest order,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws IOException {
        requireSound(order);
        return Accepted.job(jobs.submit(AnswersAheadJobs.OF_BASE, order, idempotencyKey), BaseAnswers.class);
    }

    @Operation(summary = "Ask only the model in service, and keep its answers for this evaluation")
    @PostMapping("/in-service-answers")
    ResponseEntity<Job<BaseAnswers>> askInService(
            @Valid @RequestBody EvaluationRequest order,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey)
            throws IOException {
        requireSound(order);
        if (order.inService() == null) {
            throw Problems.badField("inService", "must be given");
        }
        return Accepted.job(jobs.submit(AnswersAheadJobs.OF_IN_SERVICE, order, idempotencyKey), BaseAnswers.class);
    }

    private void requireSound(EvaluationRequest order) throws IOException {
        if (EvaluationJob.inService(order, store).isPresent()) {
            requireEndpoints(
                    "inService.server", requireNonNull(order.inService()).server());
        }
        if (order.earlierArm() != null) {
            store.require(order.earlierArm(), "earlierArm");
        }
        Artifact dataset = store.require(order.datasetId(), "datasetId");
        Artifact tuned = EvaluationJob.tuned(order, store);
        String taughtOn = tuned.parameters(TunedParameters.class).baseModel();
        if (order.adapterId() != null
                && taughtOn != null
                && !taughtOn.equals(order.student().model())) {
            throw Problems.badField("student.model", "must be " + taughtOn + ", on which the adapter was trained");
        }
        requireEndpoints("student", order.student());
        requireSet("settings.set", order.settings());
        try {
            sets.heldOut(order.settings().set(), dataset, tuned);
        } catch (JobFailed unusable) {
            throw Problems.badField("settings.set", String.valueOf(unusable.getMessage()));
        }
        lexicons.current().faultless();
    }

    @Operation(summary = "Check settings, and return them with every default filled in")
    @PostMapping("/settings")
    EvaluationSettings checkEvaluationSettings(@Valid @RequestBody EvaluationSettings settings) {
        requireSet("set", settings);
        return settings;
    }

    @Operation(summary = "Grade a report's audit log again, without asking the student")
    @PostMapping("/{id}/regrade")
    ResponseEntity<Job<EvaluationResult>> regrade(
            @PathVariable String id,
            @Valid @RequestBody GradingSettings grading,
            @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) @Nullable String idempotencyKey) {
        store.require(ArtifactKind.REPORT, id);
        requireEndpoints("judge", grading.judge());
        lexicons.current().faultless();
        return Accepted.job(
                jobs.submit(RegradeJob.KIND, new RegradeJob.Order(id, grading), idempotencyKey),
                EvaluationResult.class);
    }

    private void requireSet(String field, EvaluationSettings settings) {
        if (!sets.exists(settings.set())) {
            throw Problems.badField(field, "there is no evaluation set with this id");
        }
    }

    private static void requireEndpoints(String field, @Nullable ModelAt model) {
        if (model == null) {
            return;
        }
        if (model.endpoints().isEmpty()) {
            throw Problems.badField(field + ".endpoints", "must not be empty");
        }
        for (int i = 0; i < model.endpoints().size(); i++) {
            try {
                ModelServers.endpoint(model.endpoints().get(i));
            } catch (IllegalArgumentException refusal) {
                throw Problems.badField(field + ".endpoints[" + i + "]", String.valueOf(refusal.getMessage()));
            }
        }
    }
}
