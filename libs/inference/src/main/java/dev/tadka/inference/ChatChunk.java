package dev.tadka.inference;

import dev.tadka.inference.Completion.Usage;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** What matters of one chunk of a stream. There is one for each token, so it is read without building a tree. */
final class ChatChunk {

    String content = "";

    @Nullable
    String finishReason;

    @Nullable
    Usage usage;

    @Nullable
    JsonNode error;

    @Nullable
    JsonNode logProbabilities;

    ChatChunk(JsonParser json) {
        json.nextToken();
        for (String field = firstField(json); field != null; field = nextField(json)) {
            switch (field) {
                case "choices" -> readChoices(json);
                case "usage" -> usage = counts(json, "completion_tokens", "prompt_tokens");
                // Until its last chunk, llama-server gives its counts only here, with the cached part of the prompt
                // apart.
                case "timings" -> {
                    Usage timed = counts(json, "predicted_n", "prompt_n", "cache_n");
                    usage = usage == null ? timed : usage;
                }
                case "error" -> error = json.readValueAsTree();
                default -> json.skipChildren();
            }
        }
    }

    private void readChoices(JsonParser json) {
        if (!json.isExpectedStartArrayToken()) {
            json.skipChildren();
            return;
        }
        while (json.nextToken() != JsonToken.END_ARRAY) {
            for (String field = firstField(json); field != null; field = nextField(json)) {
                switch (field) {
                    case "delta" -> readDelta(json);
                    case "finish_reason" -> finishReason = text(json);
                    case "logprobs" -> logProbabilities = json.readValueAsTree();
                    default -> json.skipChildren();
                }
            }
        }
    }

    private void readDelta(JsonParser json) {
        for (String field = firstField(json); field != null; field = nextField(json)) {
            if (field.equals("content")) {
                content = text(json);
            } else {
                json.skipChildren();
            }
        }
    }

    private static Usage counts(JsonParser json, String ofTheAnswer, String... ofThePrompt) {
        int prompt = 0;
        int answer = 0;
        for (String field = firstField(json); field != null; field = nextField(json)) {
            answer += field.equals(ofTheAnswer) ? json.getValueAsInt() : 0;
            for (String part : ofThePrompt) {
                prompt += field.equals(part) ? json.getValueAsInt() : 0;
            }
            json.skipChildren();
        }
        return new Usage(prompt, answer);
    }

    private static String text(JsonParser json) {
        json.skipChildren();
        return json.getValueAsString("");
    }

    /** A value that is no object has no fields. */
    private static @Nullable String firstField(JsonParser json) {
        if (json.isExpectedStartObjectToken()) {
            return nextField(json);
        }
        json.skipChildren();
        return null;
    }

    /** Leaves the parser on the field's value. A field that is null counts as absent. */
    private static @Nullable String nextField(JsonParser json) {
        String name = json.nextName();
        while (name != null && json.nextToken() == JsonToken.VALUE_NULL) {
            name = json.nextName();
        }
        return name;
    }
}
