package dev.tadka.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.gateway.ServeGateway;
import dev.tadka.inference.ModelServer;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import tools.jackson.databind.JsonNode;

/** The guard cuts a model off and has it continue, which each engine does in its own way. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class GuardContract {
    static final String MODEL = Workbench.SMALLEST_MODEL;

    private static final String CURRY = "a vegan Punjabi curry with chickpeas and spinach, no coconut";
    private static final int SEEDS = 5;

    /** A new client each time. */
    abstract ModelServer connect();

    abstract Path adapter();

    @Test
    void theGuardRepairsAnAnswerByContinuingItAndLeavesTheServerIdle() {
        Api gateway = gatewayOn(connect());

        // A model this small sometimes gives no recipe at all, and the gateway then says so.
        JsonNode dish = IntStream.rangeClosed(1, SEEDS)
                .mapToObj(seed -> gateway.post("/api/v1/recipes", Map.of("request", CURRY, "seed", seed)))
                .filter(reply -> reply.status() != 422)
                .map(reply -> reply.expect(200))
                .filter(answer -> answer.path("repairs").asInt() > 0)
                .findFirst()
                .orElseThrow(() -> new AssertionError("No seed gave a repaired recipe"));

        JsonNode record =
                gateway.get("/api/v1/audit/" + dish.path("id").asString()).expect(200);
        System.out.println(record.toPrettyString());
        assertThat(dish.path("ingredients").toString().toLowerCase(Locale.ROOT))
                .contains("chickpea", "spinach")
                .doesNotContain("coconut");
        assertThat(dish.path("steps")).isNotEmpty();
        assertThat(record.path("raw").valueStream().skip(1).map(JsonNode::asString))
                .as("the calls that continued the answer")
                .isNotEmpty()
                .noneMatch(text -> text.startsWith("# "));
        await().atMost(Duration.ofMinutes(1)).until(() -> requestsRunning(connect()) == 0);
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
