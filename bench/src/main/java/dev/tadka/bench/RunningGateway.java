package dev.tadka.bench;

import dev.tadka.contract.install.HomeLayout;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The gateway of the operator's install, asked as the form asks it. */
public final class RunningGateway implements AutoCloseable {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Set<String> LINES = Set.of("ingredient", "title", "step");

    /**
     * What came of one request.
     *
     * @param sent the text of every line that was streamed, also those that were withdrawn later
     * @param dish the final event; it has no {@code origin} when there was no recipe
     * @param audit the request's audit record, if there was a recipe
     */
    public record Reply(List<String> sent, JsonNode dish, JsonNode audit, double firstLineSeconds, double seconds) {}

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final URI address;
    private final String token;

    public RunningGateway(URI address) throws IOException {
        Optional<String> given = Places.setting("TADKA_TOKEN");
        Path file = HomeLayout.fromEnvironment().tokenFile();
        if (given.isEmpty() && !Files.exists(file)) {
            throw new BenchmarkFailed("There is no install in " + Places.home() + ". Run ./tadka demo first.");
        }
        this.address = address;
        this.token = given.isPresent() ? given.get() : Files.readString(file).strip();
    }

    public static URI onThisMachine() {
        return URI.create("http://127.0.0.1:" + Places.setting("TADKA_PORT").orElse("8080"));
    }

    /** Without a route the gateway would answer everything from the corpus. */
    public void requireRoute(String alias) throws IOException, InterruptedException {
        try {
            if (!get("/v1/models").findValuesAsString("id").contains(alias)) {
                throw new BenchmarkFailed("No model is routed as " + alias + ". Run ./tadka demo first.");
            }
        } catch (ConnectException e) {
            throw new BenchmarkFailed("No gateway answers at " + address + ". Run ./tadka demo or ./tadka up first.");
        }
    }

    /** @param order the body of {@code POST /recipes}. The household's rules are set aside */
    public Reply ask(ObjectNode order) throws IOException, InterruptedException {
        String body = order.put("houseRules", false).put("stream", true).toString();
        long started = System.nanoTime();
        var sent = new ArrayList<String>();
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
                        sent.add(last.path("text").asString());
                    }
                }
            }
        }
        double seconds = since(started);
        JsonNode audit =
                last.has("origin") ? get("/api/v1/audit/" + last.path("id").asString()) : JSON.missingNode();
        return new Reply(sent, last, audit, firstLine, seconds);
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
