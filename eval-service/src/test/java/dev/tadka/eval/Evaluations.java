package dev.tadka.eval;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Prompt;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A dataset, an adapter and a scripted student, evaluated as an operator would. */
final class Evaluations implements AutoCloseable {

    static final String ROUTE = "/api/v1/evaluations";
    static final Duration PATIENCE = Duration.ofMinutes(2);
    static final String TAUGHT = "A vegan soup with leeks, no garlic";
    static final String SOUND =
            "# Lentil Dal\n\n## Ingredients\n- 1 cup lentils\n- 1 tbsp oil\n\n## Steps\n1. Simmer the lentils in 3 cups water for 25 minutes.";
    static final String WITH_GHEE = SOUND.replace("oil", "ghee");

    /** No test changes the dataset, so each home gets it once. */
    private static final Map<Path, String> DATASETS = new ConcurrentHashMap<>();

    final ScriptedModelServer student = ScriptedModelServer.serving("base");
    final Api api;
    final ArtifactStore store;
    final Map<String, Object> order = new HashMap<>();

    Evaluations() {
        this(service().api(), service().home(), Prompt.plain());
    }

    Evaluations(Api api, Path home, Prompt taughtWith) {
        this.api = api;
        this.store = new ArtifactStore(home.resolve("artifacts"));
        String dataset = DATASETS.computeIfAbsent(home, _ -> publishDataset());
        // Each has a name of its own, so that no test is given another's report.
        Map<String, Object> lesson =
                Map.of("baseModel", "base", "promptVersion", taughtWith.version(), "run", UUID.randomUUID());
        order.put("datasetId", dataset);
        order.put(
                "adapterId",
                publish(ArtifactKind.ADAPTER, lesson, Map.of("adapter_config.json", List.of(Map.of("r", 16)))));
        order.put("student", at("base", student));
    }

    static RunningService service() {
        return RunningService.shared(
                EvalService.class, Map.of("tadka.eval.retry-pause", "10ms", "tadka.jobs.poll", "100ms"));
    }

    static Map<String, Object> at(String model, ScriptedModelServer server) {
        return Map.of("model", model, "endpoints", List.of(server.uri()));
    }

    Evaluations answering(String base, String candidate) {
        student.answer(request -> ScriptedReply.text(request.model().equals("base") ? base : candidate));
        return this;
    }

    /** @param settings JSON, with single quotes */
    Reply start(String settings) {
        order.put("settings", JsonMapper.shared().readTree("{" + settings.replace('\'', '"') + "}"));
        return api.post(ROUTE, order);
    }

    JsonNode report(String settings) {
        return report(start(settings));
    }

    JsonNode report(Reply accepted) {
        return api.get(ROUTE + "/" + api.awaitResult(accepted).path("id").asString())
                .expect(200);
    }

    Path file(JsonNode report, String name) {
        return store.require(ArtifactKind.REPORT, report.path("id").asString()).file(name);
    }

    static String routeOf(JsonNode report) {
        return ROUTE + "/" + report.path("id").asString();
    }

    @Override
    public void close() {
        student.close();
    }

    private String publishDataset() {
        String corpus = publish(
                ArtifactKind.CORPUS,
                Map.of(),
                Map.of("recipes.jsonl", List.of(recipe("Leek Soup", "leeks"), recipe("Held-out Dal", "lentils"))));
        List<DatasetRow> test = IntStream.rangeClosed(1, 40)
                .mapToObj(week -> row("A vegan dal with lentils in week " + week, "Held-out Dal"))
                .toList();
        return publish(
                ArtifactKind.DATASET,
                Map.of("corpusId", corpus),
                Map.of("train.jsonl", List.of(row(TAUGHT, "Leek Soup")), "test.jsonl", test));
    }

    String publish(ArtifactKind kind, Map<String, Object> parameters, Map<String, List<?>> files) {
        try (ArtifactDraft draft = store.draft(kind)) {
            files.forEach((name, lines) -> JsonLines.writeAll(draft.file(name), lines));
            return draft.publish(new Provenance(null, List.of(), parameters, Map.of()))
                    .id();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static DatasetRow row(String request, String source) {
        return new DatasetRow(
                request,
                Prompt.plain().teach(request, Optional.empty(), SOUND),
                request,
                "recipe",
                "template",
                "corpus",
                source);
    }

    private static Map<String, Object> recipe(String title, String food) {
        return Map.of(
                "id",
                title,
                "title",
                title,
                "ingredients",
                List.of("200 g " + food),
                "steps",
                List.of("Simmer."),
                "diet",
                "vegan",
                "source",
                Map.of("file", "made-up.csv", "format", "csv"));
    }
}
