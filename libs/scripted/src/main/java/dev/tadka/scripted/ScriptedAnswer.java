package dev.tadka.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import tools.jackson.core.io.JsonStringEncoder;
import tools.jackson.databind.json.JsonMapper;

/**
 * Plays one scripted reply, in the order in which the real engines send their chunks. Chunks are put together as text
 * and leave only before a wait, so that a benchmark's load is not spent here.
 */
final class ScriptedAnswer {

    /** A fault that the script asked for. */
    static final class Disconnected extends RuntimeException {}

    private static final Duration KEEP_ALIVE = Duration.ofMillis(50);

    private final HttpExchange exchange;
    private final ScriptedRequest request;
    private final ScriptedReply reply;
    private final double logProbability;
    private final List<String> written;
    private final String finishReason;
    private final int promptTokens;
    private final String model;
    private final StringBuilder unsent = new StringBuilder();

    ScriptedAnswer(HttpExchange exchange, ScriptedRequest request, ScriptedReply reply, double logProbability) {
        this.exchange = exchange;
        this.request = request;
        this.reply = reply;
        this.logProbability = logProbability;
        List<String> script = ScriptedTokens.of(request.beforeStop(reply.text()));
        this.written = script.subList(0, Math.min(script.size(), request.maxTokens()));
        this.finishReason = written.size() < script.size() ? "length" : reply.detail();
        this.promptTokens = request.promptTokens().size();
        this.model = quoted(request.model());
    }

    /** Returns the number of tokens written. An {@link IOException} means that the caller left. */
    int play() throws IOException, InterruptedException {
        if (request.isStreamed()) {
            stream();
        } else {
            whole();
        }
        return written.size();
    }

    private void whole() throws IOException, InterruptedException {
        reply.gate().await();
        Thread.sleep(reply.delay().plus(reply.pace().multipliedBy(written.size())));
        if (reply.ending() != ScriptedReply.Ending.FINISH) {
            throw new Disconnected();
        }
        begin("chat.completion")
                .append("{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":")
                .append(quoted(String.join("", written)))
                .append("},\"finish_reason\":")
                .append(quoted(finishReason))
                .append("}]");
        usage(written.size()).append('}');
        byte[] body = unsent.toString().getBytes(UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "application/json");
        exchange.sendResponseHeaders(200, body.length);
        exchange.getResponseBody().write(body);
    }

    private void stream() throws IOException, InterruptedException {
        exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
        exchange.sendResponseHeaders(200, 0);
        awaitGateBefore(0);
        pause(reply.delay());
        chunk().append("{\"index\":0,\"delta\":{\"role\":\"assistant\",\"content\":\"\"}}]}\n\n");
        for (int count = 1; count <= written.size(); count++) {
            token(written.get(count - 1), count);
            pause(reply.pace());
            awaitGateBefore(count);
        }
        switch (reply.ending()) {
            case FINISH -> finish();
            case ERROR ->
                unsent.append("data: {\"error\":{\"message\":" + quoted(reply.detail()) + ",\"code\":500}}\n\n");
            case HANG -> awaitOpen(new CountDownLatch(1));
            case DISCONNECT -> {
                flush();
                throw new Disconnected();
            }
            case UNFINISHED -> keepAlive();
        }
        unsent.append("data: [DONE]\n\n");
        write();
    }

    private void token(String word, int count) {
        chunk().append("{\"index\":0,\"delta\":{\"content\":")
                .append(quoted(word))
                .append('}');
        if (request.wantsLogProbabilities()) {
            List<Object> likeliest = List.of(Map.of("token", word, "logprob", logProbability));
            Map<String, Object> position = Map.of("token", word, "logprob", logProbability, "top_logprobs", likeliest);
            unsent.append(",\"logprobs\":")
                    .append(JsonMapper.shared().writeValueAsString(Map.of("content", List.of(position))));
        }
        unsent.append("}]");
        if (request.wantsUsageThroughout()) {
            usage(count);
        }
        unsent.append("}\n\n");
    }

    private void finish() {
        chunk().append("{\"index\":0,\"delta\":{},\"finish_reason\":")
                .append(quoted(finishReason))
                .append("}]}\n\n");
        chunk().append(']');
        usage(written.size()).append("}\n\n");
    }

    private StringBuilder chunk() {
        unsent.append("data: ");
        return begin("chat.completion.chunk");
    }

    /** Up to the first of the choices. */
    private StringBuilder begin(String object) {
        return unsent.append("{\"id\":\"chatcmpl-1\",\"object\":\"")
                .append(object)
                .append("\",\"created\":1,\"model\":")
                .append(model)
                .append(",\"choices\":[");
    }

    private StringBuilder usage(int tokens) {
        return unsent.append(",\"usage\":{\"prompt_tokens\":")
                .append(promptTokens)
                .append(",\"completion_tokens\":")
                .append(tokens)
                .append(",\"total_tokens\":")
                .append(promptTokens + tokens)
                .append('}');
    }

    private void awaitGateBefore(int word) throws IOException, InterruptedException {
        if (word == reply.wordsBeforeGate() && reply.gate().getCount() > 0) {
            awaitOpen(reply.gate());
        }
    }

    private void awaitOpen(CountDownLatch gate) throws IOException, InterruptedException {
        flush();
        while (!gate.await(KEEP_ALIVE.toMillis(), TimeUnit.MILLISECONDS)) {
            keepAlive();
        }
    }

    private void pause(Duration length) throws IOException, InterruptedException {
        if (length.isPositive()) {
            flush();
            Thread.sleep(length);
        }
    }

    /** Also the only way to learn that the caller has gone. */
    private void keepAlive() throws IOException {
        unsent.append(": ping\n\n");
        flush();
    }

    private void flush() throws IOException {
        write();
        exchange.getResponseBody().flush();
    }

    private void write() throws IOException {
        exchange.getResponseBody().write(unsent.toString().getBytes(UTF_8));
        unsent.setLength(0);
    }

    private static String quoted(String text) {
        var json = new StringBuilder("\"");
        JsonStringEncoder.getInstance().quoteAsString(text, json);
        return json.append('"').toString();
    }
}
