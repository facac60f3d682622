package dev.tadka.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.gateway.ServeGateway;
import dev.tadka.inference.ModelServer;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** The guard cuts a model off and has it continue, which each engine does in its own way. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class GuardContract {
    static final String MODEL = Workbench.SMALLEST_MODEL;

    private static final String CURRY = "a vegan Punjabi curry with chickpeas and spinach, no coconut";
    private static final int SEEDS = 20;

    /** A new client each time. */
    abstract ModelServer connect();

    abstract Path adapter();

    /**
     * Only the list of ingredients is read. Whether a model this small goes on to write steps that make sense is chance,
     * and differs from one processor to the next.
     */
    @Test
    void theGuardRepairsAnAnswerByContinuingItAndLeavesTheServerIdle() {
        Api gateway = gatewayOn(connect());

        ShownList list = IntStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> readTheListAndLeave(gateway, seed))
                .filter(ShownList::wasRepairedInOneDraft)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No seed gave a repaired list"));

        assertThat(list.events().toLowerCase(Locale.ROOT))
                .contains("chickpea", "spinach")
                .doesNotContain("coconut");
        assertThat(list.audit().path("raw").valueStream().skip(1).map(JsonNode::asString))
                .as("the calls that continued the answer")
                .isNotEmpty()
                .noneMatch(text -> text.startsWith("# "));
        await().atMost(Duration.ofMinutes(1)).until(() -> requestsRunning(connect()) == 0);
    }

    /** @param events the stream from its first ingredient to the title, which closes the list */
    private record ShownList(String events, JsonNode audit) {
        boolean wasRepairedInOneDraft() {
            List<String> repairs = audit.path("repairs").findValuesAsString("kind");
            return !events.isEmpty()
                    && !repairs.isEmpty()
                    && !repairs.contains("cut")
                    && audit.path("raw").size() > 1;
        }
    }

    private static ShownList readTheListAndLeave(Api gateway, int seed) {
        long audited = gateway.get("/api/v1/audit").expect(200).path("total").asLong();
        HttpRequest ask = gateway.json(
                        "POST", "/api/v1/recipes", Map.of("request", CURRY, "seed", seed, "stream", true))
                .build();
        String events;
        try (HttpClient http = HttpClient.newHttpClient();
                Stream<String> lines =
                        http.sendAsync(ask, BodyHandlers.ofLines()).join().body()) {
            events = lines.dropWhile(line -> !line.matches("event: ?ingredient"))
                    .takeWhile(line -> !line.matches("event: ?(title|reset)"))
                    .collect(Collectors.joining("\n"));
        }
        JsonNode audit = await().atMost(Duration.ofMinutes(5))
                .until(
                        () -> gateway.get("/api/v1/audit").expect(200),
                        page -> page.path("total").asLong() > audited);
        System.out.println(audit.at("/items/0").toPrettyString());
        return new ShownList(events, audit.at("/items/0"));
    }

    private static Api gatewayOn(ModelServer server) {
        Api gateway = RunningService.shared(
                        ServeGateway.class,
                        Map.of(
                                "tadka.home", Workbench.HOME.toString(),
                                "tadka.gateway.max-tokens", "120",
                                "tadka.gateway.first-token-timeout", "5m",
                                "tadka.gateway.between-tokens-timeout", "5m"))
                .api();
        Reply model = gateway.post("/api/v1/models", Map.of("baseModel", MODEL, "endpoints", List.of(server.uri())));
        assertThat(model.status()).as(model.body()).isIn(200, 201);
        gateway.put("/api/v1/routes/base", Map.of("modelId", model.json().path("id")))
                .expect(200);
        return gateway;
    }

    static double requestsRunning(ModelServer server) {
        Map<String, Double> series = server.metrics(MODEL).series();
        return series.getOrDefault("vllm:num_requests_running", series.get("llamacpp:requests_processing"));
    }
}
