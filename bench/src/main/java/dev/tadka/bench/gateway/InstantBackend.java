package dev.tadka.bench.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Executors;
import java.util.stream.Collectors;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** A model server that takes no time: every chat gets the same recipe, a word to a chunk if it is streamed. */
final class InstantBackend implements AutoCloseable {
    static final String MODEL = "base";
    static final String LAST_WORD = "steaming";
    static final String RECIPE = """
            # Chickpea and Spinach Curry

            ## Ingredients
            - 2 tbsp vegetable oil
            - 1 onion, finely chopped
            - 3 cloves garlic, crushed
            - 2 tsp garam masala
            - 200 g tomatoes, chopped
            - 2 cups cooked chickpeas
            - 1 cup water
            - 200 g spinach

            ## Steps
            1. Heat the oil and fry the onion until golden, about 8 minutes.
            2. Stir in the garlic and garam masala, then the tomatoes, and cook until they collapse.
            3. Add the chickpeas and water, and simmer for 15 minutes.
            4. Fold in the spinach until it wilts, and serve it steaming""";

    private static final List<String> WORDS = List.of(RECIPE.split("(?=[ \n])"));
    private static final int BACKLOG = 4096;

    /** A held stream stops here, in the middle of the ingredient list. */
    private static final int WORDS_BEFORE_HOLDING = 24;

    private final byte[] opening = utf8(chunks(WORDS.subList(0, WORDS_BEFORE_HOLDING)));
    private final byte[] rest = utf8(chunks(WORDS.subList(WORDS_BEFORE_HOLDING, WORDS.size())) + ending());
    private final byte[] whole = utf8(whole());
    private final HttpServer server;
    private volatile CountDownLatch release = new CountDownLatch(0);

    InstantBackend() throws IOException {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), BACKLOG);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext(
                "/v1/models", exchange -> send(exchange, utf8("{\"data\": [{\"id\": \"" + MODEL + "\"}]}")));
        server.createContext("/v1/chat/completions", this::chat);
        server.start();
    }

    static int words() {
        return WORDS.size();
    }

    URI uri() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort());
    }

    /** Streams now stop part of the way, until what is returned is counted down. */
    CountDownLatch hold() {
        release = new CountDownLatch(1);
        return release;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void chat(HttpExchange exchange) throws IOException {
        if (!JsonMapper.shared()
                .readTree(exchange.getRequestBody().readAllBytes())
                .path("stream")
                .asBoolean(false)) {
            send(exchange, whole);
            return;
        }
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(opening);
            if (release.getCount() > 0) {
                exchange.getResponseBody().flush();
                release.await();
            }
            exchange.getResponseBody().write(rest);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private static void send(HttpExchange exchange, byte[] json) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "application/json");
            exchange.sendResponseHeaders(200, json.length);
            exchange.getResponseBody().write(json);
        }
    }

    private static String chunks(List<String> words) {
        return words.stream()
                .map(word ->
                        event(envelope("chat.completion.chunk", Map.of("index", 0, "delta", Map.of("content", word)))))
                .collect(Collectors.joining());
    }

    private static String ending() {
        return event(counted(envelope(
                        "chat.completion.chunk", Map.of("index", 0, "delta", Map.of(), "finish_reason", "stop"))))
                + "data: [DONE]\n\n";
    }

    private static String whole() {
        Map<String, String> message = Map.of("role", "assistant", "content", RECIPE);
        return counted(envelope("chat.completion", Map.of("index", 0, "message", message, "finish_reason", "stop")))
                .toString();
    }

    private static ObjectNode envelope(String object, Map<String, Object> choice) {
        return JsonMapper.shared()
                .valueToTree(Map.of(
                        "id",
                        "chatcmpl-1",
                        "object",
                        object,
                        "created",
                        1,
                        "model",
                        MODEL,
                        "choices",
                        List.of(choice)));
    }

    private static ObjectNode counted(ObjectNode body) {
        body.putObject("usage")
                .put("prompt_tokens", 20)
                .put("completion_tokens", WORDS.size())
                .put("total_tokens", 20 + WORDS.size());
        return body;
    }

    private static String event(ObjectNode data) {
        return "data: " + data + "\n\n";
    }

    private static byte[] utf8(String text) {
        return text.getBytes(UTF_8);
    }
}
