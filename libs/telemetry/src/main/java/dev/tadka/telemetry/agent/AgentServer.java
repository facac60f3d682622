package dev.tadka.telemetry.agent;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.processes.ProcFiles;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Smart;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.function.Supplier;
import tools.jackson.databind.json.JsonMapper;

/** Serves a machine's readings to the bearer of the measurement key. It takes no input, and changes nothing. */
public final class AgentServer implements AutoCloseable {
    public static final int DEFAULT_PORT = 8087;
    static final String READINGS = "/api/v1/readings";
    static final String DRIVES = "/api/v1/drives";
    private static final String SCHEME = "Bearer ";

    private final HttpServer server;
    private final MeasurementKey key;
    private final Map<String, Supplier<Object>> routes;

    public AgentServer(InetSocketAddress address, MeasurementKey key, Host host, Path home) throws IOException {
        this.key = key;
        routes = Map.of(
                READINGS,
                () -> new NodeReading(
                        System.nanoTime() / 1e9,
                        MachineReading.of(host),
                        new ProcFiles(host.proc()).allThreads(),
                        Ceilings.loadOrNone(home)),
                DRIVES,
                () -> Smart.read(host),
                "/actuator/prometheus",
                () -> NodeMetrics.of(MachineReading.of(host), Smart.read(host)));
        server = HttpServer.create(address, 0, "/", this::answer);
        server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
        server.start();
    }

    public int port() {
        return server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath();
        String given = Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Authorization"), "");
        Supplier<Object> route = routes.get(path);
        if (path.equals("/actuator/health")) {
            send(exchange, 200, Map.of("status", "UP"));
        } else if (!given.startsWith(SCHEME) || !key.accepts(given.substring(SCHEME.length()))) {
            exchange.getResponseHeaders().set("WWW-Authenticate", "Bearer");
            refuse(exchange, 401, "Send the header Authorization: Bearer KEY. ./tadka measurement-key prints it.");
        } else if (route == null || !exchange.getRequestMethod().equals("GET")) {
            refuse(
                    exchange,
                    404,
                    "An agent serves only GET " + READINGS + ", /api/v1/drives and /actuator/prometheus.");
        } else {
            send(exchange, 200, route.get());
        }
    }

    private static void refuse(HttpExchange exchange, int status, String detail) throws IOException {
        send(exchange, status, Map.of("status", status, "detail", detail));
    }

    private static void send(HttpExchange exchange, int status, Object body) throws IOException {
        try (exchange) {
            byte[] json = body instanceof String text
                    ? text.getBytes(UTF_8)
                    : JsonMapper.shared().writeValueAsBytes(body);
            String type = status == 200 ? "application/json" : "application/problem+json";
            exchange.getResponseHeaders()
                    .set("Content-Type", body instanceof String ? "text/plain; version=0.0.4" : type);
            exchange.sendResponseHeaders(status, json.length);
            exchange.getResponseBody().write(json);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
