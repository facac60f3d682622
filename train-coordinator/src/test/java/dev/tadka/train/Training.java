package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A training job as the operator's script sees it. */
record Training(Api api, Reply accepted) {

    static Training start(Api api, Object request) {
        return new Training(api, api.post("/api/v1/trainings", request));
    }

    String id() {
        return accepted.expect(202).path("id").asString();
    }

    JsonNode job() {
        return api.get("/api/v1/jobs/" + id()).expect(200);
    }

    JsonNode awaitResult() {
        return api.awaitResult(accepted);
    }

    String awaitError() {
        JsonNode job = api.awaitJob(accepted);
        assertThat(job.path("state").asString()).isEqualTo("failed");
        return job.path("error").asString();
    }

    void cancel() {
        api.post("/api/v1/jobs/" + id() + "/cancel", "").expect(200);
        assertThat(api.awaitJob(accepted).path("state").asString()).isEqualTo("cancelled");
    }

    List<JsonNode> events(String type) {
        return api.send(api.request("/api/v1/jobs/" + id() + "/events").header("Accept", "application/json"))
                .expect(200)
                .valueStream()
                .filter(event -> event.path("type").asString().equals(type))
                .map(event -> event.path("data"))
                .toList();
    }

    List<String> messages() {
        return events("message").stream()
                .map(data -> data.path("message").asString())
                .toList();
    }

    List<Integer> steps() {
        return events("step").stream().map(Training::step).toList();
    }

    /** Fails if a step that was run twice had another loss the second time. */
    Map<Integer, Double> lossOfEachStep() {
        return events("step").stream()
                .collect(Collectors.toMap(
                        Training::step, step -> step.path("loss").asDouble(), (first, again) -> {
                            assertThat(again).isEqualTo(first);
                            return first;
                        }));
    }

    List<JsonNode> checkpoints() {
        return api.get("/api/v1/trainings/" + id() + "/checkpoints")
                .expect(200)
                .path("items")
                .valueStream()
                .toList();
    }

    List<Integer> checkpointSteps() {
        return checkpoints().stream().map(Training::step).toList();
    }

    Path awaitCheckpoint(int step) {
        await().atMost(Rig.PATIENCE).until(() -> checkpointSteps().contains(step));
        return Path.of(checkpoints().stream()
                .filter(each -> step(each) == step)
                .findFirst()
                .orElseThrow()
                .path("folder")
                .asString());
    }

    private static int step(JsonNode node) {
        return node.path("step").asInt();
    }
}
