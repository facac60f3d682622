package dev.tadka.console.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tadka.platform.web.Paging;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Stands in for all five services, so that a test can make any of them fail, hang or drop out. */
final class ScriptedStages implements AutoCloseable {

    final List<String> calls = new CopyOnWriteArrayList<>();
    /** The state of each route's job; it succeeds when none is given. */
    final Map<String, String> jobStates = new ConcurrentHashMap<>();

    final List<Map<String, Object>> datasetEvents = new CopyOnWriteArrayList<>();
    final AtomicInteger pollsToRefuse = new AtomicInteger();
    final AtomicInteger cancelsToRefuse = new AtomicInteger();
    volatile String gate = "pass";
    /** The student that the gateway has on record. */
    volatile JsonNode student = NullNode.getInstance();
    /** What the gateway lists at each of these routes. */
    final Map<String, List<?>> listings = new ConcurrentHashMap<>();

    /** Asked first, where a test has set it. */
    volatile @Nullable ScriptedPageServices forPages;

    private final HttpServer server;

    ScriptedStages() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/api/v1", this::answer);
        server.start();
    }

    String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    static String jobId(String route) {
        return UUID.nameUUIDFromBytes(route.getBytes(UTF_8)).toString();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().substring("/api/v1".length());
        if (path.equals("/service")) {
            reply(exchange, 200, "{\"routes\": [], \"student\": " + student + "}");
            return;
        }
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        calls.add(exchange.getRequestMethod() + " " + path + " " + body);
        if (forPages != null && forPages.answer(exchange, path, body)) {
            return;
        }
        if (path.equals("/service/offers")) {
            reply(exchange, 200, take(JsonMapper.shared().readTree(body)));
        } else if (listings.containsKey(path)) {
            reply(
                    exchange,
                    200,
                    page(listings.get(path), exchange.getRequestURI().getQuery()));
        } else if (path.endsWith("/cancel")) {
            boolean away = cancelsToRefuse.getAndDecrement() > 0;
            reply(exchange, away ? 503 : 200, away ? "{}" : "{\"finishedAt\": \"2026-01-01T00:00:00Z\"}");
        } else if (path.endsWith("/lookup")) {
            reply(exchange, 404, "{}");
        } else if (path.equals("/jobs/" + jobId("/datasets") + "/events")) {
            reply(exchange, 200, datasetEventsAfter(exchange.getRequestURI().getQuery()));
        } else if (path.endsWith("/events")) {
            reply(exchange, 200, "[]");
        } else if (!path.matches("/jobs/[^/]+")) {
            reply(exchange, 200, "{\"id\": \"" + jobId(path) + "\"}");
        } else if (pollsToRefuse.getAndDecrement() > 0) {
            reply(exchange, 503, "{}");
        } else {
            String id = path.substring("/jobs/".length());
            String state = jobStates.entrySet().stream()
                    .filter(each -> jobId(each.getKey()).equals(id))
                    .map(Map.Entry::getValue)
                    .findFirst()
                    .orElse("succeeded");
            reply(exchange, 200, """
                    {"id": "%s", "state": "%s", "progress": {"done": 1, "total": 2, "unit": "rows"}, "profile": {"phases": []},
                     "error": "the disk is full", "result": {"id": "made", "kept": 9, "gate": "%s"}}""".formatted(id, state, gate));
        }
    }

    private String take(JsonNode offer) {
        boolean takes = offer.has("baseModel")
                && (student.isNull() || !offer.path("onlyWhereEmpty").asBoolean(false));
        if (takes) {
            student = offer.has("student") ? offer.get("student") : NullNode.getInstance();
        }
        return offer.has("adapterId") ? "{\"modelId\": \"new\", \"promoted\": " + takes + "}" : "{}";
    }

    private static String page(List<?> all, @Nullable String query) {
        var asked = Pattern.compile("page=(\\d+)&size=(\\d+)").matcher(String.valueOf(query));
        Paging paging = asked.find()
                ? new Paging(Integer.valueOf(asked.group(1)), Integer.valueOf(asked.group(2)))
                : new Paging(null, null);
        return JsonMapper.shared().writeValueAsString(paging.slice(all));
    }

    /** The offers that would change what is in service, as against those that fill what is empty. */
    List<String> promotions() {
        return calls.stream()
                .filter(call -> call.startsWith("POST /service/offers") && !call.contains("\"onlyWhereEmpty\":true"))
                .toList();
    }

    private String datasetEventsAfter(String query) {
        ArrayNode events = JsonMapper.shared().createArrayNode();
        for (int seen = Integer.parseInt(query.replace("after=", "")); seen < datasetEvents.size(); seen++) {
            events.add(JsonMapper.shared()
                    .<ObjectNode>valueToTree(datasetEvents.get(seen))
                    .put("id", seen + 1));
        }
        return events.toString();
    }

    private static void reply(HttpExchange exchange, int status, String body) throws IOException {
        try (exchange) {
            exchange.sendResponseHeaders(status, 0);
            exchange.getResponseBody().write(body.getBytes(UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
