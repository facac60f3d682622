package dev.tadka.inference;

import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The part of a request body that both engines read alike. */
final class ChatBodies {

    private ChatBodies() {}

    static ObjectNode conversation(String model, List<ChatMessage> messages) {
        ObjectNode body = Connection.JSON.createObjectNode().put("model", model);
        ArrayNode turns = body.putArray("messages");
        messages.forEach(
                message -> turns.addObject().put("role", message.role()).put("content", message.content()));
        body.putObject("chat_template_kwargs").put("enable_thinking", false);
        return body;
    }

    static ObjectNode streamed(ChatRequest request) {
        ObjectNode body = conversation(request.model(), request.messages()).put("stream", true);
        body.putObject("stream_options").put("include_usage", true);
        addSampling(request.sampling(), body);
        request.stop().forEach(body.putArray("stop")::add);
        JsonNode schema = request.jsonSchema();
        if (schema != null) {
            body.putObject("response_format")
                    .put("type", "json_schema")
                    .putObject("json_schema")
                    .put("name", "answer")
                    .set("schema", schema);
        }
        if (request.topLogProbabilities() > 0) {
            body.put("logprobs", true).put("top_logprobs", request.topLogProbabilities());
        }
        return body;
    }

    private static void addSampling(Sampling sampling, ObjectNode body) {
        body.put("max_tokens", sampling.maxTokens())
                .put("temperature", sampling.temperature())
                .put("top_p", sampling.topP())
                .put("top_k", 0)
                .put("min_p", 0)
                .put("presence_penalty", 0)
                .put("frequency_penalty", 0);
        Long seed = sampling.seed();
        if (seed != null) {
            // llama-server keeps 32 bits of a seed, and both engines take -1 to mean that there is none.
            body.put("seed", Math.floorMod(seed, Integer.MAX_VALUE));
        }
    }
}
