package dev.tadka.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import tools.jackson.databind.json.JsonMapper;

/** Plays one scripted reply as a stream, in the order in which the real engines send their chunks. */
record ScriptedAnswer(HttpExchange exchange, ScriptedRequest request, ScriptedReply reply, double logProbability) {

    /** A fault that the script asked for. */
    static final class Disconnected extends RuntimeException {}

    private static final Pattern WORD = Pattern.compile("\n|[^\\S\n]*\\S+|[^\\S\n]+");
    private static final Duration KEEP_ALIVE = Duration.ofMillis(50);

    static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    /** Returns the number of tokens written. An {@link IOException} means that the caller left. */
    int play() throws IOException, InterruptedException {
        exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
        exchange.sendResponseHeaders(200, 0);
        while (!reply.gate().await(KEEP_ALIVE.toMillis(), TimeUnit.MILLISECONDS)) {
            keepAlive();
        }
        Thread.sleep(reply.delay());
        choice(Map.of("delta", Map.of("role", "assistant", "content", "")));
        List<String> script = words(textBeforeStop());
        List<String> written = script.subList(0, Math.min(script.size(), request.maxTokens()));
        for (int count = 1; count <= written.size(); count++) {
            token(written.get(count - 1), count);
            Thread.sleep(reply.pace());
        }
        switch (reply.ending()) {
            case FINISH -> finish(written.size() < script.size() ? "length" : reply.detail(), written.size());
            case ERROR -> event(Map.of("error", Map.of("message", reply.detail(), "code", 500)));
            case HANG -> hang();
            case DISCONNECT -> throw new Disconnected();
            case UNFINISHED -> keepAlive();
        }
        write("data: [DONE]\n\n");
        return written.size();
    }

    private String textBeforeStop() {
        int end = request.body()
                .path("stop")
                .valueStream()
                .mapToInt(stop -> reply.text().indexOf(stop.asString()))
                .filter(index -> index >= 0)
                .min()
                .orElse(reply.text().length());
        return reply.text().substring(0, end);
    }

    private void token(String word, int count) throws IOException {
        var choice = new HashMap<String, Object>(Map.of("delta", Map.of("content", word)));
        if (request.body().path("logprobs").asBoolean(false)) {
            List<Object> likeliest = List.of(Map.of("token", word, "logprob", logProbability));
            Map<String, Object> position = Map.of("token", word, "logprob", logProbability, "top_logprobs", likeliest);
            choice.put("logprobs", Map.of("content", List.of(position)));
        }
        if (request.body().at("/stream_options/continuous_usage_stats").asBoolean(false)) {
            event(Map.of("model", request.model(), "choices", List.of(choice), "usage", usage(count)));
        } else {
            choice(choice);
        }
    }

    private void finish(String reason, int tokens) throws IOException {
        choice(Map.of("delta", Map.of(), "finish_reason", reason));
        event(Map.of("choices", List.of(), "usage", usage(tokens)));
    }

    private Map<String, Integer> usage(int tokens) {
        return Map.of("prompt_tokens", request.promptTokens().size(), "completion_tokens", tokens);
    }

    private void hang() throws IOException, InterruptedException {
        while (true) {
            Thread.sleep(KEEP_ALIVE);
            keepAlive();
        }
    }

    /** Also the only way to learn that the caller has gone. */
    private void keepAlive() throws IOException {
        write(": ping\n\n");
    }

    private void choice(Map<String, Object> choice) throws IOException {
        event(Map.of("model", request.model(), "choices", List.of(choice)));
    }

    private void event(Map<String, Object> data) throws IOException {
        write("data: " + JsonMapper.shared().writeValueAsString(data) + "\n\n");
    }

    private void write(String text) throws IOException {
        exchange.getResponseBody().write(text.getBytes(UTF_8));
        exchange.getResponseBody().flush();
    }
}
