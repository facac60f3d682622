package dev.tadka.bench.gateway;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.contract.gateway.OpenAiShapes;
import dev.tadka.contract.gateway.RecipeRequest;
import dev.tadka.contract.json.StoredJson;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.HttpURLConnection;
import java.net.Proxy;
import java.net.URI;

/** One request, to be sent over and over. The JDK's blocking client takes the least CPU from what is being measured. */
record Call(URI uri, String key, String body) {
    private static final int PATIENCE_MILLIS = 120_000;

    static Call chat(URI server, String key, String request, boolean stream) {
        var chat = OpenAiShapes.ChatCompletionRequest.of(InstantRecipes.MODEL, request, stream);
        return new Call(server.resolve("/v1/chat/completions"), key, StoredJson.MAPPER.writeValueAsString(chat));
    }

    static Call recipe(URI gateway, String token, String request) {
        RecipeRequest streamed = RecipeRequest.of(request, null, null).streamed();
        return new Call(gateway.resolve("/api/v1/recipes"), token, StoredJson.MAPPER.writeValueAsString(streamed));
    }

    /** Fails unless the status is 200. */
    InputStream open() throws IOException {
        var connection = (HttpURLConnection) uri.toURL().openConnection(Proxy.NO_PROXY);
        connection.setReadTimeout(PATIENCE_MILLIS);
        connection.setRequestProperty("Authorization", "Bearer " + key);
        connection.setRequestProperty("Content-Type", "application/json");
        connection.setRequestProperty("Accept", "*/*");
        connection.setDoOutput(true);
        try (OutputStream out = connection.getOutputStream()) {
            out.write(body.getBytes(UTF_8));
        }
        return connection.getInputStream();
    }

    /** Whether the answer came, up to its last word. */
    boolean succeeds() {
        try (InputStream answer = open()) {
            return new String(answer.readAllBytes(), UTF_8).contains(InstantRecipes.LAST_WORD);
        } catch (IOException e) {
            return false;
        }
    }
}
