package dev.tadka.cli.pipeline;

import dev.tadka.cli.client.JobFollower;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.client.Uploads;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** Starts runs on the console and follows them. */
public final class PipelineRuns {

    private final Services services;
    private final Terminal terminal;

    public PipelineRuns(Services services, Terminal terminal) {
        this.services = services;
        this.terminal = terminal;
    }

    JsonNode start(Path file) throws IOException {
        return start(read(file));
    }

    JsonNode start(JsonNode pipeline) {
        return services.post(Service.CONSOLE, "/runs", pipeline);
    }

    /** Uploads the files that it names. */
    JsonNode read(Path file) throws IOException {
        return PipelineFile.read(file, new Uploads(services)::send);
    }

    JsonNode check(Path file) throws IOException {
        return services.post(Service.CONSOLE, "/runs/check", read(file));
    }

    JobFollower follower(JsonNode run) {
        return new JobFollower(services, Service.CONSOLE, run, terminal);
    }

    /** Waits for the run to succeed, and returns its scorecard. */
    JsonNode follow(JsonNode run) throws InterruptedException {
        // Runs take turns, so the progress worth showing is first that of any run ahead of this one.
        List<JsonNode> ahead = services.get(Service.CONSOLE, "/runs")
                .path("items")
                .valueStream()
                .dropWhile(other -> !other.path("id").equals(run.path("id")))
                .skip(1)
                .filter(other -> !JobFollower.hasEnded(other))
                .toList();
        for (JsonNode earlier : ahead.reversed()) {
            terminal.say("The earlier run " + earlier.path("id").asString() + " has not finished, and goes first");
            follower(earlier).untilEnded();
        }
        follower(run).untilSucceeded();
        return scorecard(run.path("id").asString());
    }

    JsonNode scorecard(String runId) {
        return services.get(Service.CONSOLE, "/runs/" + runId + "/scorecard");
    }

    public String latestId() {
        JsonNode id = services.get(Service.CONSOLE, "/runs?size=1").at("/items/0/id");
        if (id.isMissingNode()) {
            throw new CommandFailed("There has been no run yet. Try ./tadka demo");
        }
        return id.asString();
    }
}
