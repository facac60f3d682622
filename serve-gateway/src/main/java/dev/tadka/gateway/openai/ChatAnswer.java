package dev.tadka.gateway.openai;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.streaming.EventStream;
import dev.tadka.inference.Completion;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.util.UUID;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;
import tools.jackson.databind.node.ObjectNode;

/** Writes one answer in OpenAI's format, streamed or whole. */
final class ChatAnswer implements AutoCloseable {
    private final Chat chat;
    private final String model;
    private final HttpServletResponse response;
    private final long created;
    private final StringBuilder text = new StringBuilder();
    private final String id = "chatcmpl-" + UUID.randomUUID();
    private @Nullable EventStream events;

    ChatAnswer(Chat chat, String model, HttpServletResponse response, Clock clock) {
        this.created = clock.instant().getEpochSecond();
        this.chat = chat;
        this.model = model;
        this.response = response;
    }

    /** Starts a stream. Until then a failure can still have a status of its own. */
    void begin() {
        if (chat.stream()) {
            events = EventStream.open(response);
            chunk(delta -> delta.put("role", "assistant").put("content", ""), null);
        }
    }

    void add(String piece) {
        text.append(piece);
        chunk(delta -> delta.put("content", piece), null);
    }

    /** Sends what has been added, ahead of the end of the request. */
    void flush() {
        if (events != null) {
            events.flush();
        }
    }

    void finish(Ending ending, Completion.Usage usage) throws IOException {
        String reason = switch (ending) {
            case WHOLE -> "stop";
            case LIMIT -> "length";
            case WITHHELD -> "content_filter";
        };
        EventStream stream = events;
        if (stream == null) {
            ObjectNode body = withUsage(envelope("chat.completion"), usage);
            ObjectNode choice =
                    body.withArray("choices").addObject().put("index", 0).put("finish_reason", reason);
            choice.putObject("message").put("role", "assistant").put("content", text.toString());
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.getOutputStream().write(StoredJson.MAPPER.writeValueAsBytes(body));
            return;
        }
        chunk(_ -> {}, reason);
        if (chat.includeUsage()) {
            stream.data(withUsage(envelope("chat.completion.chunk"), usage).toString());
        }
        stream.data("[DONE]");
    }

    /** A stream ends in an error event, and with no finish reason, so that half an answer is not taken for a whole. */
    void fail(ErrorResponseException failure) {
        EventStream stream = events;
        if (stream == null) {
            throw failure;
        }
        stream.data(error(failure.getBody()).toString());
    }

    @Override
    public void close() {
        if (events != null) {
            events.close();
        }
    }

    static ObjectNode error(ProblemDetail problem) {
        ObjectNode body = StoredJson.MAPPER.createObjectNode();
        body.putObject("error")
                .put("message", problem.getDetail())
                .put("type", problem.getStatus() >= 500 ? "server_error" : "invalid_request_error")
                .put("code", problem.getStatus());
        return body;
    }

    private void chunk(Consumer<ObjectNode> delta, @Nullable String finishReason) {
        EventStream stream = events;
        if (stream != null) {
            ObjectNode body = envelope("chat.completion.chunk");
            ObjectNode choice =
                    body.withArray("choices").addObject().put("index", 0).put("finish_reason", finishReason);
            delta.accept(choice.putObject("delta"));
            stream.data(body.toString());
        }
    }

    private ObjectNode envelope(String object) {
        ObjectNode body = StoredJson.MAPPER.createObjectNode();
        body.put("id", id)
                .put("object", object)
                .put("created", created)
                .put("model", model)
                .putArray("choices");
        return body;
    }

    private static ObjectNode withUsage(ObjectNode body, Completion.Usage usage) {
        body.putObject("usage")
                .put("prompt_tokens", usage.promptTokens())
                .put("completion_tokens", usage.completionTokens())
                .put("total_tokens", usage.promptTokens() + usage.completionTokens());
        return body;
    }
}
