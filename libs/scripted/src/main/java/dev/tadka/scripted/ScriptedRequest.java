package dev.tadka.scripted;

import java.util.List;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;

/** A chat request as a {@link ScriptedModelServer} received it. */
public record ScriptedRequest(JsonNode body) {

    public String model() {
        return body.path("model").asString("");
    }

    public String system() {
        return last("system");
    }

    /** The last message from the user. */
    public String user() {
        return last("user");
    }

    /** The start of the answer that the model is to continue; empty for a fresh answer. */
    public String answerSoFar() {
        JsonNode messages = body.path("messages");
        return messages.path(messages.size() - 1).path("role").asString("").equals("assistant")
                ? last("assistant")
                : "";
    }

    /** The text of all messages. */
    public String prompt() {
        return body.path("messages")
                .valueStream()
                .map(message -> message.path("content").asString(""))
                .collect(Collectors.joining("\n"));
    }

    /** -1 when there is none. */
    public long seed() {
        return body.path("seed").asLong(-1);
    }

    public int maxTokens() {
        return body.path("max_tokens").asInt(Integer.MAX_VALUE);
    }

    public boolean wantsJson() {
        return body.has("response_format");
    }

    List<String> promptTokens() {
        return ScriptedTokens.of(prompt());
    }

    boolean isStreamed() {
        return body.path("stream").asBoolean(false);
    }

    boolean wantsLogProbabilities() {
        return body.path("logprobs").asBoolean(false);
    }

    boolean wantsUsageThroughout() {
        return body.path("stream_options").path("continuous_usage_stats").asBoolean(false);
    }

    /** The text up to the first of the request's stop texts. */
    String beforeStop(String text) {
        int end = body.path("stop")
                .valueStream()
                .mapToInt(stop -> text.indexOf(stop.asString()))
                .filter(index -> index >= 0)
                .min()
                .orElse(text.length());
        return text.substring(0, end);
    }

    /** The one-token request by which a client checks a server or an adapter. */
    boolean isProbe() {
        return maxTokens() == 1 && wantsLogProbabilities() && user().equals("Dal?");
    }

    private String last(String role) {
        return body.path("messages")
                .valueStream()
                .filter(message -> message.path("role").asString("").equals(role))
                .map(message -> message.path("content").asString(""))
                .reduce("", (_, later) -> later);
    }
}
