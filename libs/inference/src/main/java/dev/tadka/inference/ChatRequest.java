package dev.tadka.inference;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * One question to a model. Thinking is always off.
 *
 * @param model the name under which the server lists a base model or an adapter
 * @param messages a last message from the assistant is continued, and the answer holds only the new text
 * @param jsonSchema constrains the answer; servers can drop a constraint silently, so still check what comes back
 * @param topLogProbabilities how many of the likeliest tokens to report at each position; 0 for none
 * @param exact whether those must not depend on what the server has cached
 */
public record ChatRequest(
        String model,
        List<ChatMessage> messages,
        Sampling sampling,
        List<String> stop,
        @Nullable JsonNode jsonSchema,
        int topLogProbabilities,
        boolean exact,
        Deadlines deadlines) {

    private static final int MOST_LOG_PROBABILITIES = 20;

    public ChatRequest {
        messages = List.copyOf(messages);
        stop = List.copyOf(stop);
        if (messages.isEmpty()) {
            throw new IllegalArgumentException("A request needs at least one message");
        }
        if (topLogProbabilities < 0 || topLogProbabilities > MOST_LOG_PROBABILITIES) {
            throw new IllegalArgumentException("topLogProbabilities must lie between 0 and " + MOST_LOG_PROBABILITIES);
        }
    }

    public ChatRequest(
            String model,
            List<ChatMessage> messages,
            Sampling sampling,
            List<String> stop,
            @Nullable JsonNode jsonSchema,
            int topLogProbabilities,
            Deadlines deadlines) {
        this(model, messages, sampling, stop, jsonSchema, topLogProbabilities, topLogProbabilities > 0, deadlines);
    }

    public static ChatRequest of(String model, List<ChatMessage> messages, Sampling sampling) {
        return new ChatRequest(model, messages, sampling, List.of(), null, 0, false, Deadlines.PATIENT);
    }

    /** Has the model carry on from the given start of its answer. An empty start changes nothing. */
    public ChatRequest continuing(String answerSoFar) {
        if (answerSoFar.isEmpty()) {
            return this;
        }
        List<ChatMessage> longer = new ArrayList<>(messages);
        String earlier = endsInAnswer(messages) ? longer.removeLast().content() : "";
        longer.add(ChatMessage.assistant(earlier + answerSoFar));
        return new ChatRequest(model, longer, sampling, stop, jsonSchema, topLogProbabilities, exact, deadlines);
    }

    public ChatRequest withJsonSchema(JsonNode schema) {
        return new ChatRequest(model, messages, sampling, stop, schema, topLogProbabilities, exact, deadlines);
    }

    public ChatRequest withLogProbabilities(int top) {
        return new ChatRequest(model, messages, sampling, stop, jsonSchema, top, true, deadlines);
    }

    /** A cached prefix changes them in the last digits, and spares reading it again. */
    public ChatRequest withRoughLogProbabilities() {
        return new ChatRequest(model, messages, sampling, stop, jsonSchema, MOST_LOG_PROBABILITIES, false, deadlines);
    }

    public ChatRequest withDeadlines(Deadlines limits) {
        return new ChatRequest(model, messages, sampling, stop, jsonSchema, topLogProbabilities, exact, limits);
    }

    ChatRequest forModel(String name) {
        return new ChatRequest(name, messages, sampling, stop, jsonSchema, topLogProbabilities, exact, deadlines);
    }

    static boolean endsInAnswer(List<ChatMessage> messages) {
        return !messages.isEmpty() && messages.getLast().role().equals("assistant");
    }
}
