package dev.tadka.train.tracking;

import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.Tracking;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** A run on an MLflow tracking server, through its REST API. A tag finds the run again, so no id has to be kept. */
final class MlflowRun implements LogDestination {
    private static final String TAG = "tadka_training";
    private static final int REPLY_SECONDS = 20;
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Tracking.Mlflow server;
    private final LoggedTraining training;
    private final Clock clock;
    private @Nullable String runId;

    MlflowRun(Tracking.Mlflow server, LoggedTraining training, Clock clock) {
        this.server = server;
        this.training = training;
        this.clock = clock;
    }

    @Override
    public String place() {
        return "MLflow at " + server.url();
    }

    @Override
    public void write(List<StepFigures> steps) throws IOException, InterruptedException {
        List<Map<String, Object>> metrics = new ArrayList<>();
        for (StepFigures step : steps) {
            long at = step.at().toEpochMilli();
            step.values()
                    .forEach((key, value) ->
                            metrics.add(Map.of("key", key, "value", value, "timestamp", at, "step", step.step())));
        }
        String run = run();
        // After a failure the run is looked for again, since it may have been deleted.
        runId = null;
        post("runs/log-batch", Map.of("run_id", run, "metrics", metrics));
        runId = run;
    }

    @Override
    public void end(Ending ending) throws IOException, InterruptedException {
        post("runs/update", Map.of("run_id", run(), "status", ending.name(), "end_time", clock.millis()));
    }

    private String run() throws IOException, InterruptedException {
        if (runId != null) {
            return runId;
        }
        String experiment = experiment();
        String filter = "tags.%s = '%s'".formatted(TAG, training.name());
        JsonNode run = post("runs/search", Map.of("experiment_ids", List.of(experiment), "filter", filter))
                .at("/runs/0");
        if (run.isMissingNode()) {
            var wanted = Map.of(
                    "experiment_id", experiment,
                    "run_name", training.name(),
                    "start_time", clock.millis(),
                    "tags", pairs(Map.of(TAG, training.name())));
            run = post("runs/create", wanted).path("run");
        }
        String id = run.at("/info/run_id").asString("");
        post("runs/update", Map.of("run_id", id, "status", "RUNNING"));
        // MLflow refuses a second value for a parameter, and takes one for a tag.
        post(
                "runs/log-batch",
                Map.of("run_id", id, "params", pairs(training.fixed()), "tags", pairs(training.changeable())));
        return id;
    }

    private String experiment() throws IOException, InterruptedException {
        HttpResponse<String> found = send(
                request("experiments/get-by-name?experiment_name=" + ServiceConnection.encoded(server.experiment())));
        JsonNode experiment = found.statusCode() == 404
                ? post("experiments/create", Map.of("name", server.experiment()))
                : read(found).path("experiment");
        return experiment.path("experiment_id").asString("");
    }

    private static List<Map<String, String>> pairs(Map<String, String> values) {
        return values.entrySet().stream()
                .map(each -> Map.of("key", each.getKey(), "value", each.getValue()))
                .toList();
    }

    private JsonNode post(String route, Map<String, ?> body) throws IOException, InterruptedException {
        return read(send(request(route)
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofByteArray(StoredJson.MAPPER.writeValueAsBytes(body)))));
    }

    private HttpRequest.Builder request(String route) {
        return HttpRequest.newBuilder(URI.create(server.url().replaceFirst("/+$", "") + "/api/2.0/mlflow/" + route));
    }

    private static HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        // A request's own time limit would end with the reply's headers.
        Future<HttpResponse<String>> reply = HTTP.sendAsync(request.build(), BodyHandlers.ofString());
        try {
            return reply.get(REPLY_SECONDS, TimeUnit.SECONDS);
        } catch (TimeoutException e) {
            throw new IOException("it did not answer within " + REPLY_SECONDS + " s", e);
        } catch (ExecutionException e) {
            throw new IOException("it cannot be reached (" + e.getCause() + ")", e);
        } finally {
            reply.cancel(true);
        }
    }

    private static JsonNode read(HttpResponse<String> reply) throws IOException {
        String answered = "it answered " + reply.statusCode();
        try {
            JsonNode body = StoredJson.MAPPER.readTree(reply.body());
            if (reply.statusCode() != 200) {
                throw new IOException((answered + " " + body.path("message").asString("")).strip());
            }
            return body;
        } catch (JacksonException e) {
            throw new IOException(answered + ", and not in the JSON of MLflow's API", e);
        }
    }
}
