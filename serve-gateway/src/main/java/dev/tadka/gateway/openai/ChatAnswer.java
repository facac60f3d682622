package dev.tadka.gateway.openai;

import dev.tadka.contract.gateway.OpenAiShapes.ChatChoice;
import dev.tadka.contract.gateway.OpenAiShapes.ChatCompletion;
import dev.tadka.contract.gateway.OpenAiShapes.ChatError;
import dev.tadka.contract.gateway.OpenAiShapes.ChatRefusal;
import dev.tadka.contract.gateway.OpenAiShapes.ChatTurn;
import dev.tadka.contract.gateway.OpenAiShapes.ChatUsage;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.guard.Ending;
import dev.tadka.gateway.streaming.EventStream;
import dev.tadka.inference.Completion;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.http.MediaType;
import org.springframework.http.ProblemDetail;
import org.springframework.web.ErrorResponseException;
import tools.jackson.core.io.JsonStringEncoder;

/** Writes one answer in OpenAI's format, streamed or whole. */
final class ChatAnswer implements AutoCloseable {
    private final Chat chat;
    private final String model;
    private final HttpServletResponse response;
    private final long created;
    private final StringBuilder text = new StringBuilder();
    private final String id = "chatcmpl-" + UUID.randomUUID();
    private @Nullable EventStream events;
    /** The chunks of text differ only between these, so the rest is written out once. */
    private String beforeContent = "";

    private String afterContent = "";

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
            chunk(new ChatTurn("assistant", ""), null);
            var choice = new ChatChoice(0, null, null, new ChatTurn(null, ""));
            String empty = StoredJson.MAPPER.writeValueAsString(chunkOf(List.of(choice), null));
            int content = empty.lastIndexOf("\"\"") + 1;
            beforeContent = empty.substring(0, content);
            afterContent = empty.substring(content);
        }
    }

    void add(String piece) {
        EventStream stream = events;
        if (stream == null) {
            text.append(piece);
            return;
        }
        var json = new StringBuilder(beforeContent.length() + piece.length() + afterContent.length());
        JsonStringEncoder.getInstance().quoteAsString(piece, json.append(beforeContent));
        stream.data(json.append(afterContent).toString());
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
        var counts = new ChatUsage(
                usage.promptTokens(), usage.completionTokens(), usage.promptTokens() + usage.completionTokens());
        EventStream stream = events;
        if (stream == null) {
            var choice = new ChatChoice(0, reason, new ChatTurn("assistant", text.toString()), null);
            var body = new ChatCompletion(id, "chat.completion", created, model, List.of(choice), counts);
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.getOutputStream().write(StoredJson.MAPPER.writeValueAsBytes(body));
            return;
        }
        chunk(new ChatTurn(null, null), reason);
        if (chat.includeUsage()) {
            stream.data(StoredJson.MAPPER.writeValueAsString(chunkOf(List.of(), counts)));
        }
        stream.data("[DONE]");
    }

    /** A stream ends in an error event, and with no finish reason, so that half an answer is not taken for a whole. */
    void fail(ErrorResponseException failure) {
        EventStream stream = events;
        if (stream == null) {
            throw failure;
        }
        stream.data(StoredJson.MAPPER.writeValueAsString(error(failure.getBody())));
    }

    @Override
    public void close() {
        if (events != null) {
            events.close();
        }
    }

    static ChatRefusal error(ProblemDetail problem) {
        String type = problem.getStatus() >= 500 ? "server_error" : "invalid_request_error";
        return new ChatRefusal(new ChatError(problem.getDetail(), type, problem.getStatus()));
    }

    private void chunk(ChatTurn delta, @Nullable String finishReason) {
        EventStream stream = events;
        if (stream != null) {
            var choice = new ChatChoice(0, finishReason, null, delta);
            stream.data(StoredJson.MAPPER.writeValueAsString(chunkOf(List.of(choice), null)));
        }
    }

    private ChatCompletion chunkOf(List<ChatChoice> choices, @Nullable ChatUsage usage) {
        return new ChatCompletion(id, "chat.completion.chunk", created, model, choices, usage);
    }
}
