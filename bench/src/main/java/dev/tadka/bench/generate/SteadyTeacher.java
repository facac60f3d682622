package dev.tadka.bench.generate;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A teacher with a fixed number of slots, on which every answer takes the same time. No two answers are alike. */
final class SteadyTeacher implements AutoCloseable {
    static final String MODEL = "teacher";
    static final int SLOTS = 64;

    private final Duration latency;
    private final HttpServer server;
    private final Semaphore slots = new Semaphore(SLOTS, true);
    private final AtomicLong answers = new AtomicLong();
    private final AtomicLong firstNanos = new AtomicLong(Long.MAX_VALUE);
    private final AtomicLong lastNanos = new AtomicLong(Long.MIN_VALUE);

    SteadyTeacher(Duration latency) throws IOException {
        this.latency = latency;
        System.setProperty("sun.net.httpserver.nodelay", "true");
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 4 * SLOTS);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.createContext("/health", exchange -> send(exchange, "application/json", "{}"));
        server.createContext(
                "/v1/models",
                exchange -> send(
                        exchange,
                        "application/json",
                        "{\"data\": [{\"id\": \"" + MODEL + "\", \"max_model_len\": 4096}]}"));
        server.createContext("/v1/chat/completions", this::chat);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    long answers() {
        return answers.get();
    }

    /** From the first request that any of them got to the last answer that any gave. */
    static double seconds(List<SteadyTeacher> teachers) {
        return (teachers.stream().mapToLong(each -> each.lastNanos.get()).max().orElseThrow()
                        - teachers.stream()
                                .mapToLong(each -> each.firstNanos.get())
                                .min()
                                .orElseThrow())
                / 1e9;
    }

    @Override
    public void close() {
        server.stop(0);
    }

    private void chat(HttpExchange exchange) throws IOException {
        JsonNode request =
                JsonMapper.shared().readTree(exchange.getRequestBody().readAllBytes());
        slots.acquireUninterruptibly();
        try {
            // A request for one token is the check that the teacher is up, which is no part of the work.
            if (request.path("max_tokens").asInt(0) != 1) {
                firstNanos.accumulateAndGet(System.nanoTime(), Math::min);
                Thread.sleep(latency);
                answers.incrementAndGet();
                lastNanos.accumulateAndGet(System.nanoTime(), Math::max);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        } finally {
            slots.release();
        }
        send(exchange, "text/event-stream", """
                data: {"choices": [{"index": 0, "delta": {"content": "%s"}, "finish_reason": "stop"}], "usage": {"prompt_tokens": 50, "completion_tokens": 60}}

                data: [DONE]

                """.formatted(advice(new Random(
                request.toString().hashCode() * 31L + request.path("seed").asLong(0)))));
    }

    private static String advice(Random random) {
        return Stream.generate(() -> "zq"
                        + Integer.toString(random.nextInt(1 << 20), 26)
                                .chars()
                                .mapToObj(digit -> Character.toString('a' + Character.digit(digit, 26)))
                                .collect(Collectors.joining()))
                .limit(40)
                .collect(Collectors.joining(" ", "Try ", "."));
    }

    private static void send(HttpExchange exchange, String type, String body) throws IOException {
        try (exchange) {
            byte[] bytes = body.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", type);
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }
}
