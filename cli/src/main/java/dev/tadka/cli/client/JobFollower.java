package dev.tadka.cli.client;

import static java.util.Objects.requireNonNull;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.jobs.Job;
import java.time.Duration;
import java.time.Instant;
import tools.jackson.databind.JsonNode;

/** Shows a job's messages and progress until it ends, through restarts of its service. */
public final class JobFollower {

    private static final Duration PROGRESS_EVERY = Duration.ofSeconds(20);
    private static final Duration OUTAGE_LIMIT = Duration.ofMinutes(3);

    private final Services services;
    private final Service service;
    private final JobId id;
    private final Terminal terminal;
    private Instant lastSpoke;

    public JobFollower(Services services, Service service, JobId id, Terminal terminal) {
        this.services = services;
        this.service = service;
        this.id = id;
        this.lastSpoke = services.clock().instant();
        this.terminal = terminal;
    }

    /** Returns the job's result. */
    public <R> R untilSucceeded(Class<R> result) {
        Job<R> job = untilEnded().withResultAs(result);
        return switch (job.state()) {
            case SUCCEEDED -> requireNonNull(job.result());
            case FAILED -> throw new CommandFailed(String.valueOf(job.error()));
            case QUEUED, RUNNING, CANCELLED -> throw new CommandFailed("The job was cancelled.");
        };
    }

    public Job<JsonNode> untilEnded() {
        return services.call(tadka -> tadka.with(options -> options.waitingOut(
                        OUTAGE_LIMIT, _ -> sayNowAndThen("Waiting for " + service.processName() + " to come back")))
                .of(service)
                .jobs()
                .follow(id, JsonNode.class, 0, event -> event.message().ifPresent(this::say), this::showProgress));
    }

    public void cancel() {
        try {
            services.call(tadka -> tadka.of(service).jobs().cancel(id));
            terminal.say("Cancelled. Finished stages are kept.");
        } catch (CommandFailed failure) {
            terminal.say("The job could not be cancelled: " + failure.getMessage());
        }
    }

    private void showProgress(Job<JsonNode> job) {
        Job.Progress progress = job.progress();
        if (!job.state().isEnded() && progress.total() > 0) {
            sayNowAndThen("  " + progress.done() + " of " + progress.total() + " " + progress.unit());
        }
    }

    private void sayNowAndThen(String message) {
        if (services.clock().instant().isAfter(lastSpoke.plus(PROGRESS_EVERY))) {
            say(message);
        }
    }

    private void say(String message) {
        if (!Interruption.isUnderWay()) {
            terminal.say(message);
        }
        lastSpoke = services.clock().instant();
    }
}
