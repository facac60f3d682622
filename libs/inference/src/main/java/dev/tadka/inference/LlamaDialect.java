package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.local.EngineFolder;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker;
import java.net.URLEncoder;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** @param folder where the presets are if this installation started the server; empty on another machine */
record LlamaDialect(Connection connection, Optional<EngineFolder> folder, ModelWorker worker) implements Dialect {

    /** How far back a repeat is looked for. Newer builds refuse -1 for the whole context, and look back 64 by default. */
    private static final int REPEAT_WINDOW_TOKENS = 8192;

    private static final double DRY_MULTIPLIER = 0.8;

    /** Phrases this short may recur freely: an ingredient is named in the request, the list and the steps. */
    private static final int DRY_ALLOWED_TOKENS = 4;

    @Override
    public EngineKind kind() {
        return EngineKind.LLAMA_SERVER;
    }

    @Override
    public void adapt(ChatRequest request, ObjectNode body) {
        Sampling sampling = request.sampling();
        body.put("repeat_penalty", sampling.repetitionPenalty())
                .put("repeat_last_n", REPEAT_WINDOW_TOKENS)
                .put("dry_penalty_last_n", REPEAT_WINDOW_TOKENS)
                .put("dry_multiplier", sampling.breakLoops() ? DRY_MULTIPLIER : 0)
                .put("dry_allowed_length", DRY_ALLOWED_TOKENS)
                .put("timings_per_token", true)
                // What was cached changes how the prompt is batched, and with that the last digits of every figure.
                .put("cache_prompt", !request.exact());
    }

    @Override
    public JsonNode tokenize(ObjectNode conversation, List<ChatMessage> messages) {
        JsonNode rendered = connection.parse(connection.post("/apply-template", conversation));
        ObjectNode text = Connection.JSON.createObjectNode().put("add_special", true);
        text.set("model", conversation.path("model"));
        text.set("content", rendered.path("prompt"));
        return connection.parse(connection.post("/tokenize", text)).path("tokens");
    }

    @Override
    public JsonNode contextTokens(String model) {
        String properties = connection.get("/props?model=" + URLEncoder.encode(model, UTF_8), Connection.LOADING);
        return connection.parse(properties).path("default_generation_settings").path("n_ctx");
    }

    @Override
    public String metricsRoute(String model) {
        return "/metrics?autoload=false&model=" + URLEncoder.encode(model, UTF_8);
    }

    @Override
    public void register(String name, Path peftFolder, String baseModel) {
        EngineFolder own = folder.filter(candidate -> candidate.hasPresetsFor(baseModel))
                .orElseThrow(() -> connection.failure(
                        Kind.ADAPTER_REFUSED,
                        "is a llama-server that this installation did not start, so it cannot be given an adapter."
                                + " Leave out the student's endpoints, or name a vLLM"));
        if (own.hasAdapter(name) && ModelList.of(connection).has(name)) {
            return;
        }
        try {
            own.addAdapter(name, worker.adapterGguf(peftFolder, own.baseFolder()));
        } catch (ModelUnavailable e) {
            if (Thread.currentThread().isInterrupted()) {
                throw connection.cancelled();
            }
            throw new InferenceFailed(Kind.ADAPTER_REFUSED, e.reason(), e);
        }
        own.exclusively(() -> connection.get("/models?reload=1", Connection.LOADING));
    }
}
