package dev.tadka.train.tracking;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.contract.train.Tracking;
import dev.tadka.train.tracking.LogDestination.Ending;
import dev.tadka.train.tracking.LogDestination.LoggedTraining;
import dev.tadka.train.tracking.LogDestination.StepFigures;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class LogDestinationsTest {
    private static final Clock CLOCK = Clock.fixed(Instant.parse("2026-03-04T10:30:00Z"), ZoneOffset.UTC);
    private static final LoggedTraining TRAINING = new LoggedTraining("dal", Map.of("seed", "7"), Map.of("ranks", "2"));
    private static final Duration PAUSE = Duration.ofMillis(5);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private record MlflowCall(String route, JsonNode body) {}

    private final List<String> complaints = new CopyOnWriteArrayList<>();
    private final List<MlflowCall> taken = new CopyOnWriteArrayList<>();
    private final AtomicInteger refusalsLeft = new AtomicInteger();
    private final HttpServer mlflow =
            HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);

    LogDestinationsTest() throws IOException {
        mlflow.createContext("/api/2.0/mlflow/", this::answer);
        mlflow.start();
    }

    @AfterEach
    void stop() {
        mlflow.stop(0);
    }

    /** The expected file was written with TensorBoard's own `Event` and `RecordWriter` classes. */
    @Test
    void anEventFileHoldsTheSettingsAndEachStep(@TempDir Path root) throws IOException {
        var folder = new TensorBoardFolder(root, TRAINING, CLOCK);
        folder.write(List.of(step(1), step(2)));
        folder.write(List.of(step(300)));

        try (var expected = getClass().getResourceAsStream("three-steps.tfevents")) {
            assertThat(root.resolve("dal/events.out.tfevents.1772620200000.tadka"))
                    .hasBinaryContent(expected.readAllBytes());
        }
    }

    @Test
    void aFolderThatCannotBeMadeIsNamed(@TempDir Path scratch) throws IOException {
        Path file = Files.createFile(scratch.resolve("a file"));
        LogCourier courier = LogCourier.start(new TensorBoardFolder(file, TRAINING, CLOCK), PAUSE, complaints::add);

        courier.add(step(1));
        courier.end(Ending.FINISHED, PATIENCE);

        assertThat(complaints).singleElement().asString().contains(file.toString(), "Not a directory");
    }

    @Test
    void aResumedTrainingGoesOnInTheSameMlflowRun() {
        for (Ending ending : List.of(Ending.KILLED, Ending.FINISHED)) {
            LogCourier courier = courierTo(mlflow.getAddress().getPort());
            courier.add(step(1));
            courier.end(ending, PATIENCE);
        }

        assertThat(sent("experiments/create", "name")).containsExactly("\"my soups\"");
        assertThat(sent("runs/create", "tags")).singleElement().asString().contains("tadka_training", "dal");
        assertThat(sent("runs/search", "filter")).containsOnly("\"tags.tadka_training = 'dal'\"");
        assertThat(sent("runs/log-batch", "params").getFirst()).contains("seed").doesNotContain("ranks");
        assertThat(sent("runs/update", "status"))
                .containsExactly("\"RUNNING\"", "\"KILLED\"", "\"RUNNING\"", "\"FINISHED\"");
        assertThat(complaints).isEmpty();
    }

    @Test
    void aServerThatComesBackGetsEveryStepAndIsComplainedOfOnce() {
        refusalsLeft.set(3);
        LogCourier courier = courierTo(mlflow.getAddress().getPort());

        IntStream.rangeClosed(1, 250).forEach(number -> courier.add(step(number)));
        await().atMost(PATIENCE).until(() -> refusalsLeft.get() < 0);
        courier.end(Ending.FINISHED, PATIENCE);

        assertThat(taken.stream().flatMap(call -> call.body().path("metrics").valueStream()))
                .map(metric -> metric.path("step").asInt())
                .isEqualTo(IntStream.rangeClosed(1, 250).boxed().toList());
        assertThat(complaints).singleElement().asString().contains("MLflow at", "it answered 503 Try later");
    }

    @Test
    @Timeout(15)
    void aServerThatNeverAnswersHoldsNothingUp() throws IOException {
        try (var silent = new ServerSocket(0, 1, InetAddress.ofLiteral("127.0.0.1"))) {
            LogCourier courier = courierTo(silent.getLocalPort());

            courier.add(step(1));
            courier.end(Ending.FINISHED, Duration.ofMillis(100));

            assertThat(complaints).singleElement().asString().contains("has not taken the last figures");
        }
    }

    private LogCourier courierTo(int port) {
        var server = new Tracking.Mlflow("http://127.0.0.1:" + port + "/", "my soups");
        return LogCourier.start(new MlflowRun(server, TRAINING, CLOCK), PAUSE, complaints::add);
    }

    private static StepFigures step(int number) {
        return new StepFigures(number, CLOCK.instant(), number == 1, Map.of("loss/train", 1.0 / number));
    }

    private List<String> sent(String route, String field) {
        return taken.stream()
                .filter(call -> call.route().equals(route) && call.body().has(field))
                .map(call -> call.body().get(field).toString())
                .toList();
    }

    private void answer(HttpExchange exchange) throws IOException {
        if (refusalsLeft.getAndDecrement() > 0) {
            reply(exchange, 503, "{\"message\": \"Try later\"}");
            return;
        }
        String route = exchange.getRequestURI().getPath().replace("/api/2.0/mlflow/", "");
        taken.add(new MlflowCall(route, StoredJson.MAPPER.readTree(exchange.getRequestBody())));
        String experiment = "{\"experiment_id\": \"1\"}";
        String run = "{\"info\": {\"run_id\": \"r\"}}";
        switch (route) {
            case "experiments/get-by-name" ->
                reply(
                        exchange,
                        sent("experiments/create", "name").isEmpty() ? 404 : 200,
                        "{\"experiment\": " + experiment + "}");
            case "experiments/create" -> reply(exchange, 200, experiment);
            case "runs/search" ->
                reply(exchange, 200, sent("runs/create", "tags").isEmpty() ? "{}" : "{\"runs\": [" + run + "]}");
            case "runs/create" -> reply(exchange, 200, "{\"run\": " + run + "}");
            default -> reply(exchange, 200, "{}");
        }
    }

    private static void reply(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }
}
