package dev.tadka.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tadka.cli.install.ChosenInstall;
import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.json.StoredJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.time.Clock;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import tools.jackson.databind.JsonNode;

/** Answers the routes that a test gives it, with the contract's records, and runs commands against itself. */
final class ScriptedConsole implements AutoCloseable {

    static final String TOKEN = "the-token-of-this-test";
    static final String GATEWAY = "/services/gateway/api/v1";
    static final Instant NOW = Instant.parse("2026-03-04T10:30:00Z");

    record HeardCall(String line, String body) {}

    record CommandOutcome(int status, String out, String err) {
        JsonNode json() {
            return StoredJson.MAPPER.readTree(out);
        }
    }

    final List<HeardCall> heard = new CopyOnWriteArrayList<>();
    final Map<String, String> environment = new HashMap<>();

    private final Map<String, Object> answers = new ConcurrentHashMap<>();
    private final HttpServer server;

    ScriptedConsole() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), 0), 0);
        server.createContext("/", this::answer);
        server.start();
        environment.put("TADKA_URL", address());
        environment.put("TADKA_TOKEN", TOKEN);
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** A {@link Problem} is sent with its status, and a {@link URI} as a redirect. */
    void on(String methodAndPath, Object answer) {
        answers.put(methodAndPath, answer);
    }

    static <T> Page<T> page(List<T> items) {
        return new Page<>(items, 0, 1000, items.size());
    }

    /** The calls that could have changed something. */
    List<HeardCall> changes() {
        return heard.stream().filter(call -> !call.line().startsWith("GET")).toList();
    }

    <T> T lastSent(Class<T> type) {
        return StoredJson.MAPPER.readValue(changes().getLast().body(), type);
    }

    CommandOutcome run(String... arguments) {
        PrintStream realOut = System.out;
        PrintStream realErr = System.err;
        var out = new ByteArrayOutputStream();
        var err = new ByteArrayOutputStream();
        System.setOut(new PrintStream(out, true, UTF_8));
        System.setErr(new PrintStream(err, true, UTF_8));
        try {
            int status = Tadka.commandLine(new ChosenInstall(environment, Clock.fixed(NOW, ZoneOffset.UTC)))
                    .execute(arguments);
            return new CommandOutcome(status, out.toString(UTF_8), err.toString(UTF_8));
        } finally {
            System.setOut(realOut);
            System.setErr(realErr);
        }
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String method = exchange.getRequestMethod() + " ";
            heard.add(new HeardCall(
                    method + exchange.getRequestURI(),
                    new String(exchange.getRequestBody().readAllBytes(), UTF_8)));
            String route = method + exchange.getRequestURI().getPath();
            Object answer = answers.getOrDefault(route, new Problem(404, "No answer for " + route, List.of()));
            boolean needsToken = !route.startsWith("GET /actuator");
            if (needsToken
                    && !("Bearer " + TOKEN).equals(exchange.getRequestHeaders().getFirst("Authorization"))) {
                answer = new Problem(401, "No token.", List.of());
            }
            int status = answer instanceof Problem problem ? problem.status() : 200;
            byte[] body = StoredJson.MAPPER.writeValueAsBytes(answer);
            if (answer instanceof URI elsewhere) {
                exchange.getResponseHeaders().set("Location", elsewhere.toString());
                status = 307;
                body = "<h1>Moved</h1>".getBytes(UTF_8);
            }
            exchange.sendResponseHeaders(status, body.length);
            exchange.getResponseBody().write(body);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
