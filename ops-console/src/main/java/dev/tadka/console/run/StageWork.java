package dev.tadka.console.run;

import static java.util.Objects.requireNonNull;

import dev.tadka.console.stage.Answer;
import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobCalls;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.measuring.Phase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.springframework.http.HttpStatus;
import tools.jackson.databind.JsonNode;

/** One stage of one run while it is under way: its job in the stage's service, and the phases measured so far. */
final class StageWork {

    private final Stage stage;
    private final JobContext run;
    private final StageServices services;
    private final List<PhaseProfile> phases = new ArrayList<>();

    StageWork(Stage stage, JobContext run, StageServices services) {
        this.stage = stage;
        this.run = run;
        this.services = services;
    }

    void say(String message) {
        run.say(stage.label() + ": " + message);
    }

    /** Measures the console and the model servers that it has started. */
    Phase phase(String name) {
        return run.phase(name, phases::add);
    }

    List<PhaseProfile> phases() {
        return List.copyOf(phases);
    }

    /** The result of the same work done before, which spares loading or freeing a model for it. */
    Optional<JsonNode> alreadyMade(Object request) throws InterruptedException {
        if (jobId().isPresent()) {
            return Optional.empty();
        }
        Answer answer = services.insist(stage, "POST", stage.route() + "/lookup", request, null);
        return answer.status() == HttpStatus.NOT_FOUND.value() ? Optional.empty() : Optional.of(answer.orFail());
    }

    /** Starts the stage's job, or finds the one that an earlier attempt started, and returns its result. */
    JsonNode perform(Object request) throws InterruptedException {
        return perform(request, _ -> {});
    }

    /** @param onEvent hears each event of the job that is no message; after a crash, some of them again */
    JsonNode perform(Object request, Consumer<JsonNode> onEvent) throws InterruptedException {
        String id = jobId().orElse(null);
        if (id == null) {
            id = services.insist(stage, "POST", stage.route(), request, run.id() + "-" + stage.label())
                    .orFail()
                    .path("id")
                    .asString();
            run.remember(jobNote(stage), id);
        }
        Job<JsonNode> job = follow(JobId.of(id), onEvent);
        phases.addAll(job.profile().phases());
        return switch (job.state()) {
            case SUCCEEDED -> requireNonNull(job.result());
            case FAILED -> throw new JobFailed(String.valueOf(job.error()));
            case QUEUED, RUNNING, CANCELLED -> throw new JobFailed("its job in " + stage.service().processName() + " was cancelled");
        };
    }

    private Job<JsonNode> follow(JobId id, Consumer<JsonNode> onEvent) throws InterruptedException {
        long relayed = run.recall(note("relayed"), Long.class).orElse(0L);
        JobCalls jobs = services.insisting().of(stage.service()).jobs();
        try {
            return jobs.follow(id, JsonNode.class, relayed, event -> relay(event, onEvent), this::showProgress);
        } catch (CallRefused refusal) {
            throw new JobFailed(refusal.problem().detail());
        }
    }

    private void relay(JobEvent event, Consumer<JsonNode> onEvent) {
        if (event.message().isPresent()) {
            say(event.message().get());
            run.remember(note("relayed"), event.id());
        } else {
            onEvent.accept(StoredJson.MAPPER.valueToTree(event));
        }
    }

    private void showProgress(Job<JsonNode> job) {
        run.progress(job.progress().done(), job.progress().total(), job.progress().unit());
    }

    private Optional<String> jobId() {
        return run.recall(jobNote(stage), String.class);
    }

    static String jobNote(Stage stage) {
        return stage.label() + ".job";
    }

    private String note(String name) {
        return stage.label() + "." + name;
    }
}
