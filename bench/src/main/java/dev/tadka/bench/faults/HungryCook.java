package dev.tadka.bench.faults;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Asks for a recipe every few seconds, and counts what she gets. */
final class HungryCook implements AutoCloseable {
    static final String UNEXPLAINED = "no recipe and no reason";
    private static final Duration PAUSE = Duration.ofSeconds(4);

    record Outcome(String outcome, long requests) {}

    private final Map<String, Long> outcomes = new ConcurrentHashMap<>();
    private final Thread asking;
    private volatile boolean gatewayKilled;

    HungryCook(Install install) {
        asking = Thread.ofVirtual().start(() -> {
            try {
                while (true) {
                    outcomes.merge(ask(install), 1L, Long::sum);
                    Thread.sleep(PAUSE);
                }
            } catch (InterruptedException done) {
                // The run is over.
            }
        });
    }

    void expectSilence() {
        gatewayKilled = true;
    }

    List<Outcome> outcomes() {
        return new TreeMap<>(outcomes)
                .entrySet().stream()
                        .map(each -> new Outcome(each.getKey(), each.getValue()))
                        .toList();
    }

    @Override
    public void close() {
        asking.interrupt();
    }

    private String ask(Install install) throws InterruptedException {
        try {
            HttpResponse<String> response = install.ask("{\"request\": \"a vegan dish with lentils\", \"own\": true}");
            JsonNode body = JsonMapper.shared().readTree(response.body());
            if (response.statusCode() == 200) {
                return "a recipe from the " + body.path("origin").asString();
            }
            return response.statusCode() != 500 && body.has("detail")
                    ? response.statusCode() + ": " + body.path("detail").asString()
                    : UNEXPLAINED;
        } catch (IOException | JacksonException silence) {
            return gatewayKilled ? "no answer while the gateway itself restarted" : UNEXPLAINED;
        }
    }
}
