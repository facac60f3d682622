package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** What a server lists at one moment. */
record ModelList(Connection connection, List<JsonNode> entries) {

    static ModelList of(Connection connection) {
        JsonNode data =
                connection.parse(connection.get("/v1/models", Connection.BRIEF)).path("data");
        if (!data.isArray()) {
            throw connection.failure(Kind.BROKEN_ANSWER, "has no list of models at /v1/models");
        }
        return new ModelList(connection, data.valueStream().toList());
    }

    List<String> names() {
        return entries.stream().map(ModelList::name).toList();
    }

    boolean has(String model) {
        return names().contains(model);
    }

    JsonNode require(String model) {
        return entries.stream()
                .filter(entry -> name(entry).equals(model))
                .findFirst()
                .orElseThrow(() ->
                        connection.failure(Kind.UNKNOWN_MODEL, "does not serve " + model + "; it serves " + names()));
    }

    /** Whatever is not llama-server is spoken to as vLLM, which keeps closest to OpenAI's protocol. */
    EngineKind engine() {
        boolean llama = entries.stream()
                .anyMatch(entry -> entry.path("owned_by").asString("").equals("llamacpp"));
        return llama ? EngineKind.LLAMA_SERVER : EngineKind.VLLM;
    }

    private static String name(JsonNode entry) {
        return entry.path("id").asString("");
    }
}
