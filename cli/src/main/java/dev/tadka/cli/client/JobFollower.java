package dev.tadka.cli.client;

import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Interruption;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.Service;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Shows a job's messages and progress until it ends, through restarts of its service. */
public final class JobFollower {

    private static final Duration POLL = Duration.ofSeconds(1);
    private static final Duration PROGRESS_EVERY = Duration.ofSeconds(20);
    private static final Duration OUTAGE_LIMIT = Duration.ofMinutes(3);

    private final Services services;
    private final Service service;
    private final String route;
    private final Terminal terminal;
    private long lastEvent;
    private Instant lastSpoke = Instant.now();

    public JobFollower(Services services, Service service, JsonNode job, Terminal terminal) {
        this.services = services;
        this.service = service;
        this.route = "/jobs/" + job.path("id").asString();
        this.terminal = terminal;
    }

    /** Returns the job, which has succeeded. */
    public JsonNode untilSucceeded() throws InterruptedException {
        JsonNode job = untilEnded();
        return switch (job.path("state").asString()) {
            case "succeeded" -> job;
            case "failed" -> throw new CommandFailed(job.path("error").asString());
            default -> throw new CommandFailed("The job was cancelled.");
        };
    }

    public JsonNode untilEnded() throws InterruptedException {
        Instant lastAnswer = Instant.now();
        while (true) {
            try {
                JsonNode job = services.get(service, route);
                show(job);
                if (hasEnded(job)) {
                    return job;
                }
                lastAnswer = Instant.now();
            } catch (NotAnswering outage) {
                if (Instant.now().isAfter(lastAnswer.plus(OUTAGE_LIMIT))) {
                    throw outage;
                }
                sayNowAndThen("Waiting for " + service.processName() + " to come back");
            }
            Thread.sleep(POLL);
        }
    }

    public void cancel() {
        try {
            services.post(service, route + "/cancel", Map.of());
            terminal.say("Cancelled. Finished stages are kept.");
        } catch (CommandFailed failure) {
            terminal.say("The job could not be cancelled: " + failure.getMessage());
        }
    }

    public static boolean hasEnded(JsonNode job) {
        return job.hasNonNull("finishedAt");
    }

    private void show(JsonNode job) {
        for (JsonNode event : services.get(service, route + "/events?after=" + lastEvent)) {
            lastEvent = event.path("id").asLong();
            if (event.path("type").asString().equals("message")) {
                say(event.at("/data/message").asString());
            }
        }
        JsonNode progress = job.path("progress");
        if (!hasEnded(job) && progress.path("total").asLong() > 0) {
            sayNowAndThen("  " + progress.path("done") + " of " + progress.path("total") + " "
                    + progress.path("unit").asString());
        }
    }

    private void sayNowAndThen(String message) {
        if (Instant.now().isAfter(lastSpoke.plus(PROGRESS_EVERY))) {
            say(message);
        }
    }

    private void say(String message) {
        if (!Interruption.isUnderWay()) {
            terminal.say(message);
        }
        lastSpoke = Instant.now();
    }
}
