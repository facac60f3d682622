package dev.tadka.cli.pipeline;

import dev.tadka.cli.client.FileUploads;
import dev.tadka.cli.client.JobFollower;
import dev.tadka.cli.client.Services;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.console.Run;
import dev.tadka.contract.console.RunFilter;
import dev.tadka.contract.console.RunResult;
import dev.tadka.contract.console.Scorecard;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.RunId;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.jobs.Job;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Starts runs on the console and follows them. */
public final class PipelineRuns {

    private static final int MOST_AHEAD = 50;

    private final Services services;
    private final Terminal terminal;

    public PipelineRuns(Services services, Terminal terminal) {
        this.services = services;
        this.terminal = terminal;
    }

    /** Uploads the files that it names. */
    JsonNode read(Path file, Map<String, ?> overrides) throws IOException {
        return PipelineFile.read(file, overrides, new FileUploads(services)::send);
    }

    Job<RunResult> start(JsonNode pipeline) {
        return services.call(tadka -> tadka.console().startRun(pipeline, null));
    }

    public JobFollower follower(JobId run) {
        return new JobFollower(services, Service.CONSOLE, run, terminal);
    }

    /** Waits for the run to succeed. */
    public RunResult follow(JobId run) {
        // Runs take turns, so the progress worth showing is first that of any run ahead of this one.
        List<Run> ahead = services.call(tadka -> tadka.console().runs(RunFilter.ALL, 0, MOST_AHEAD)).items().stream()
                .dropWhile(other -> !other.id().job().equals(run))
                .skip(1)
                .filter(other -> !other.state().isEnded())
                .toList();
        for (Run earlier : ahead.reversed()) {
            terminal.say("The earlier run " + Terminal.oneLine(earlier.title()) + " has not finished, and goes first");
            follower(earlier.id().job()).untilEnded();
        }
        return follower(run).untilSucceeded(RunResult.class);
    }

    public Scorecard scorecard(RunId run) {
        return services.call(tadka -> tadka.console().scorecard(run.toString()));
    }
}
