package dev.tadka.inference;

import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** All that the two engines do differently. */
sealed interface Dialect permits VllmDialect, LlamaDialect {

    EngineKind kind();

    /** Adds the engine's own fields to the body of a chat request. */
    void adapt(ChatRequest request, ObjectNode body);

    /** The token ids of a conversation, given as {@link ChatBodies#conversation}. */
    JsonNode tokenize(ObjectNode conversation, List<ChatMessage> messages);

    JsonNode contextTokens(String model);

    String metricsRoute(String model);

    /** Makes the server list an adapter under the given name. */
    void register(String name, Path peftFolder, String baseModel);
}
