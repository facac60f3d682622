package dev.tadka.inference;

import dev.tadka.inference.InferenceFailed.Kind;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

record VllmDialect(Connection connection) implements Dialect {

    private static final int LOOP_REPEATS = 4;
    private static final int SHORTEST_LOOP_TOKENS = 3;
    private static final int LONGEST_LOOP_TOKENS = 64;

    /** vLLM reports an adapter that its engine rejects as a fault of its own. */
    private static final Set<Kind> REFUSALS = Set.of(Kind.BAD_REQUEST, Kind.UNKNOWN_MODEL, Kind.SERVER_ERROR);

    @Override
    public EngineKind kind() {
        return EngineKind.VLLM;
    }

    @Override
    public void adapt(ChatRequest request, ObjectNode body) {
        body.put("repetition_penalty", request.sampling().repetitionPenalty());
        body.withObject("stream_options").put("continuous_usage_stats", true);
        if (request.sampling().breakLoops()) {
            // Its penalties weigh against every token that recurs, which in a recipe are full stops and list marks.
            body.putObject("repetition_detection")
                    .put("min_pattern_size", SHORTEST_LOOP_TOKENS)
                    .put("max_pattern_size", LONGEST_LOOP_TOKENS)
                    .put("min_count", LOOP_REPEATS);
        }
        markContinuation(body, request.messages());
    }

    @Override
    public JsonNode tokenize(ObjectNode conversation, List<ChatMessage> messages) {
        markContinuation(conversation, messages);
        return connection.parse(connection.post("/tokenize", conversation)).path("tokens");
    }

    @Override
    public JsonNode contextTokens(String model) {
        ModelList models = ModelList.of(connection);
        JsonNode entry = models.require(model);
        String parent = entry.path("parent").asString("");
        return (parent.isEmpty() ? entry : models.require(parent)).path("max_model_len");
    }

    @Override
    public String metricsRoute(String model) {
        return "/metrics";
    }

    @Override
    public void register(String name, Path peftFolder, String baseModel) {
        if (ModelList.of(connection).has(name)) {
            return;
        }
        ObjectNode body = Connection.JSON
                .createObjectNode()
                .put("lora_name", name)
                .put("lora_path", peftFolder.toAbsolutePath().toString());
        try {
            connection.post("/v1/load_lora_adapter", body);
        } catch (InferenceFailed e) {
            if (!REFUSALS.contains(e.kind())) {
                throw e;
            }
            // A name that another caller loaded a moment ago is refused too.
            if (!ModelList.of(connection).has(name)) {
                throw new InferenceFailed(
                        Kind.ADAPTER_REFUSED,
                        e.getMessage() + ". To load an adapter, vLLM needs --enable-lora, a --max-lora-rank that is"
                                + " large enough, VLLM_ALLOW_RUNTIME_LORA_UPDATING=True, and to see the folder "
                                + peftFolder,
                        e);
            }
        }
    }

    private static void markContinuation(ObjectNode body, List<ChatMessage> messages) {
        if (ChatRequest.endsInAnswer(messages)) {
            body.put("continue_final_message", true).put("add_generation_prompt", false);
        }
    }
}
