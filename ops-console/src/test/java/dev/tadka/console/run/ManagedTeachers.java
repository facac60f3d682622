package dev.tadka.console.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.console.OpsConsole;
import dev.tadka.contract.console.Stage;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A console whose teachers are real processes of a scripted vLLM, and whose dataset is made when the test says so. */
final class ManagedTeachers implements AutoCloseable {

    static final Duration PATIENCE = Duration.ofMinutes(3);

    final ScriptedStages stages = new ScriptedStages();
    final RunningService console;

    private final ScriptedModelServer student = ScriptedModelServer.serving("small");
    private final Path folder;
    private final Path model;

    ManagedTeachers(Path folder, int basePort, Map<String, String> more) throws IOException {
        this.folder = folder;
        this.model = modelFolder("model");
        String python = TestTools.get("TADKA_PYTHON");
        Path script = Files.copy(Path.of("src/test/resources/scripted_vllm.py"), folder.resolve("vllm.py"));
        Map<String, String> settings = new HashMap<>(more);
        settings.put("tadka.python", python);
        settings.put("tadka.watch-interval", "200ms");
        settings.put("tadka.jobs.poll", "200ms");
        settings.put("tadka.vllm", "/usr/bin/env python3 %s %s serve".formatted(script, folder));
        settings.put("tadka.port", Integer.toString(basePort));
        Stream.of(Stage.values()).forEach(stage -> settings.put("tadka.services." + stage.label(), stages.address()));
        console = RunningService.start(OpsConsole.class, settings);
    }

    Path modelFolder(String name) throws IOException {
        Path made = Files.createDirectories(folder.resolve(name));
        for (String file : List.of("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")) {
            Files.writeString(made.resolve(file), "{}");
        }
        return made;
    }

    Reply start(String teacherKeys) {
        stages.jobStates.put("/datasets", "running");
        stages.datasetEvents.clear();
        stages.calls.clear();
        String pipeline = """
                name: managed
                rehearse: never
                models:
                  teacher: {model: "%s", %s}
                  student: {model: small, endpoints: ["%s"]}
                ingest: {}
                """.formatted(model, teacherKeys, student.uri());
        return submit(pipeline);
    }

    Reply submit(String pipeline) {
        return console.api()
                .send(console.api()
                        .request("/api/v1/runs")
                        .header("Content-Type", "application/yaml")
                        .POST(HttpRequest.BodyPublishers.ofString(pipeline)));
    }

    /** Returns the endpoints that the dataset's job was given. */
    List<String> awaitGeneration() {
        String call = "POST /datasets {";
        String body = await().atMost(PATIENCE)
                .until(
                        () -> stages.calls.stream()
                                .filter(each -> each.startsWith(call))
                                .findAny(),
                        found -> found.isPresent())
                .orElseThrow()
                .substring(call.length() - 1);
        return JsonMapper.shared()
                .readTree(body)
                .at("/teacher/endpoints")
                .valueStream()
                .map(JsonNode::asString)
                .toList();
    }

    void finish(Reply run) {
        stages.jobStates.clear();
        console.api().awaitResult(run);
    }

    void reportHang(String endpoint, Instant askedAt) {
        stages.datasetEvents.add(
                Map.of("type", "teacherHangs", "data", Map.of("endpoint", endpoint, "askedAt", askedAt.toString())));
    }

    void awaitTeachers(String... statesAndHangs) {
        await().atMost(PATIENCE)
                .untilAsserted(() -> assertThat(items("engines"))
                        .filteredOn(engine -> engine.path("role").asString().equals("teacher"))
                        .extracting(engine -> engine.path("state").asString() + " " + engine.path("hangs"))
                        .containsExactly(statesAndHangs));
    }

    List<JsonNode> items(String route) {
        return console.api()
                .get("/api/v1/" + route)
                .expect(200)
                .path("items")
                .valueStream()
                .toList();
    }

    List<String> messages(Reply run) {
        String events = "/api/v1/jobs/" + run.expect(202).path("id").asString() + "/events";
        return console.api()
                .send(console.api().request(events).header("Accept", "application/json"))
                .expect(200)
                .findValuesAsString("message");
    }

    List<JsonNode> starts() throws IOException {
        return Files.readAllLines(folder.resolve("starts")).stream()
                .map(JsonMapper.shared()::readTree)
                .toList();
    }

    List<ProcessHandle> alive() throws IOException {
        return starts().stream()
                .flatMap(start -> ProcessHandle.of(start.path("pid").asLong()).stream())
                .filter(process -> process.info().commandLine().orElse("").contains(folder.toString()))
                .toList();
    }

    @Override
    public void close() {
        console.api().send(console.api().request("/api/v1/engines/teacher").DELETE());
        console.api().send(console.api().request("/api/v1/engines/student").DELETE());
        console.close();
        student.close();
        stages.close();
    }
}
