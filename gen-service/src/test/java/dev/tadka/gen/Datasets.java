package dev.tadka.gen;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.gen.rows.RowAttempt;
import dev.tadka.scripted.ScriptedModelServer;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Makes datasets as an operator would, and reads them as the trainer does. */
final class Datasets {

    static final String ROUTE = "/api/v1/datasets";
    static final List<String> SPLITS = List.of("train", "validation", "test");
    static final Duration PATIENCE = Duration.ofMinutes(2);

    final Api api;
    final ArtifactStore store;
    final String corpusId;

    Datasets(Api api, Path home, List<CorpusRecipe> recipes) {
        this(api, home, recipes, List.of());
    }

    Datasets(Api api, Path home, List<CorpusRecipe> recipes, List<BackgroundArticle> articles) {
        this.api = api;
        this.store = new ArtifactStore(home.resolve("artifacts"));
        this.corpusId = Corpora.publish(store, recipes, articles);
    }

    static RunningService service() {
        return RunningService.shared(GenService.class, Map.of("tadka.jobs.poll", "100ms"));
    }

    static Datasets of(List<CorpusRecipe> recipes) {
        return new Datasets(service().api(), service().home(), recipes);
    }

    /** @param settings YAML, as in a pipeline */
    Map<String, Object> request(String settings, ScriptedModelServer... teachers) {
        List<URI> endpoints = Stream.of(teachers).map(ScriptedModelServer::uri).toList();
        return Map.of(
                "corpusId", corpusId,
                "teacher", Map.of("model", Teachers.MODEL, "endpoints", endpoints),
                "settings", YAMLMapper.shared().readTree("{" + settings + "}"));
    }

    Reply start(String settings, ScriptedModelServer... teachers) {
        return api.post(ROUTE, request(settings, teachers));
    }

    JsonNode make(String settings, ScriptedModelServer... teachers) {
        return api.awaitResult(start(settings, teachers));
    }

    JsonNode job(Reply accepted) {
        return api.get(jobRoute(accepted)).expect(200);
    }

    List<JsonNode> events(Reply accepted, String type) {
        return api.send(api.request(jobRoute(accepted) + "/events").header("Accept", "application/json"))
                .expect(200)
                .valueStream()
                .filter(event -> event.path("type").asString().equals(type))
                .map(event -> event.path("data"))
                .toList();
    }

    Path file(JsonNode result, String name) {
        return store.require(ArtifactKind.DATASET, result.path("id").asString()).file(name);
    }

    List<DatasetRow> rows(JsonNode result, String split) {
        return JsonLines.readAll(file(result, split + ".jsonl"), DatasetRow.class);
    }

    List<DatasetRow> rows(JsonNode result) {
        return SPLITS.stream().flatMap(split -> rows(result, split).stream()).toList();
    }

    List<RowAttempt> rejects(JsonNode result) {
        return JsonLines.readAll(file(result, "rejected.jsonl"), RowAttempt.class);
    }

    static String jobRoute(Reply accepted) {
        return "/api/v1/jobs/" + accepted.expect(202).path("id").asString();
    }
}
