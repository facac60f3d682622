package dev.tadka.bench.guard;

import dev.tadka.bench.BenchmarkFailed;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The gateway of the operator's install, asked as the form asks it. */
final class RunningGateway implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Set<String> LINES = Set.of("ingredient", "title", "step");

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI address;
    private final String token;

    RunningGateway(URI address, String token) {
        this.address = address;
        this.token = token;
    }

    /** Without a route the gateway would answer everything from the corpus. */
    void requireRoute(String alias) throws IOException, InterruptedException {
        try {
            if (!get("/v1/models").findValuesAsString("id").contains(alias)) {
                throw new BenchmarkFailed("No model is routed as " + alias + ". Run ./tadka demo first.");
            }
        } catch (ConnectException e) {
            throw new BenchmarkFailed("No gateway answers at " + address + ". Run ./tadka demo or ./tadka up first.");
        }
    }

    /** @param grounded null to ask the model as it was taught */
    Helping ask(Wish wish, String alias, @Nullable Boolean grounded) throws IOException, InterruptedException {
        String body = JSON.createObjectNode()
                .put("request", wish.request())
                .put("seed", wish.seed())
                .put("model", alias)
                .put("grounded", grounded)
                .put("houseRules", false)
                .put("stream", true)
                .toString();
        long started = System.nanoTime();
        var sent = new ArrayList<Helping.Line>();
        double firstLine = Double.NaN;
        JsonNode last = JSON.createObjectNode();
        try (Stream<String> lines = http.send(
                        request("/api/v1/recipes")
                                .header("Content-Type", "application/json")
                                .POST(HttpRequest.BodyPublishers.ofString(body))
                                .build(),
                        HttpResponse.BodyHandlers.ofLines())
                .body()) {
            String event = "";
            for (Iterator<String> unread = lines.iterator(); unread.hasNext(); ) {
                String line = unread.next();
                if (line.startsWith("event: ")) {
                    event = line.substring("event: ".length());
                } else if (line.startsWith("data: ") || line.startsWith("{")) {
                    last = JSON.readTree(line.substring(line.indexOf('{')));
                    if (LINES.contains(event)) {
                        firstLine = sent.isEmpty() ? since(started) : firstLine;
                        sent.add(new Helping.Line(event, last.path("text").asString()));
                    }
                }
            }
        }
        double seconds = since(started);
        JsonNode audit =
                last.has("origin") ? get("/api/v1/audit/" + last.path("id").asString()) : JSON.missingNode();
        return new Helping(wish, sent, last, audit, firstLine, seconds);
    }

    @Override
    public void close() {
        http.shutdownNow();
    }

    private JsonNode get(String path) throws IOException, InterruptedException {
        HttpResponse<String> reply = http.send(request(path).build(), HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() != 200) {
            throw new BenchmarkFailed("The gateway refused " + path + ": " + reply.body());
        }
        return JSON.readTree(reply.body());
    }

    private HttpRequest.Builder request(String path) {
        return HttpRequest.newBuilder(address.resolve(path)).header("Authorization", "Bearer " + token);
    }

    private static double since(long nanos) {
        return (System.nanoTime() - nanos) / 1e9;
    }
}
