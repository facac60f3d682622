package dev.tadka.console.run;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.eval.BaseAnswers;
import dev.tadka.contract.eval.Comparison;
import dev.tadka.contract.eval.Estimate;
import dev.tadka.contract.eval.EvaluationRequest;
import dev.tadka.contract.eval.EvaluationResult;
import dev.tadka.contract.eval.EvaluationSettings;
import dev.tadka.contract.eval.GateVerdict;
import dev.tadka.contract.gateway.Alias;
import dev.tadka.contract.gateway.CookbookSnapshot;
import dev.tadka.contract.gateway.FeedbackExport;
import dev.tadka.contract.gateway.RegisteredModel;
import dev.tadka.contract.gateway.Route;
import dev.tadka.contract.gen.DatasetRequest;
import dev.tadka.contract.gen.DatasetResult;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.http.Problem;
import dev.tadka.contract.ids.CookbookId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ingest.CorpusReport;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.jobs.Rehearsal;
import dev.tadka.contract.train.Student;
import dev.tadka.contract.train.TrainingPreparation;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingResult;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.platform.web.Paging;
import dev.tadka.telemetry.Profile;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.NullNode;
import tools.jackson.databind.node.ObjectNode;

/** Stands in for all five services, so that a test can make any of them fail, hang or drop out. */
final class ScriptedStages implements AutoCloseable {

    private static final JsonMapper STRICT = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private static final String FULL_TRAINING = "/trainings of all the weights";
    private static final String FULL_EVALUATION = "/evaluations of all the weights";

    volatile @Nullable CookbookId cookbook;

    final List<String> calls = new CopyOnWriteArrayList<>();
    /** The state of each route's job; it succeeds when none is given. */
    final Map<String, String> jobStates = new ConcurrentHashMap<>();

    final List<Map<String, Object>> datasetEvents = new CopyOnWriteArrayList<>();
    final AtomicInteger pollsToRefuse = new AtomicInteger();
    final AtomicInteger cancelsToRefuse = new AtomicInteger();
    /** The status with which the check of an ingest section fails, or 0. */
    volatile int refusalOfSources;

    volatile String gate = "pass";
    volatile String adapter = "made";
    volatile String weights = "made";
    volatile double failuresOfTheAdapter;
    volatile double failuresOfTheFullModel;
    /** The student that the gateway has on record. */
    volatile JsonNode student = NullNode.getInstance();

    volatile @Nullable RegisteredModel tuned;
    volatile @Nullable FeedbackExport feedback;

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

    /** Answers the paths that begin so in a way of the test's own. */
    void handle(String path, HttpHandler handler) {
        server.createContext(path, handler);
    }

    static String jobId(String route) {
        return UUID.nameUUIDFromBytes(route.getBytes(UTF_8)).toString();
    }

    private void answer(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().substring("/api/v1".length());
        if (path.equals("/service")) {
            RegisteredModel model = tuned;
            List<Route> routes = model == null
                    ? List.of()
                    : List.of(new Route(
                            1, Alias.TUNED, model.id(), Route.ALL, null, null, null, false, null, Instant.EPOCH));
            reply(
                    exchange,
                    200,
                    "{\"routes\": " + STRICT.writeValueAsString(routes) + ", \"student\": " + student + "}");
            return;
        }
        String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
        calls.add(exchange.getRequestMethod() + " " + path + " " + body);
        if (forPages != null && forPages.answer(exchange, path, body)) {
            return;
        }
        String call = exchange.getRequestMethod() + " " + path;
        try {
            if (exchange.getRequestMethod().equals("GET") && listings.containsKey(path)) {
                reply(
                        exchange,
                        200,
                        page(listings.get(path), exchange.getRequestURI().getQuery()));
            } else if (refusalOfSources != 0 && path.equals("/corpora/settings")) {
                refuse(exchange, refusalOfSources, "No such folder.");
            } else if (path.startsWith("/jobs/")) {
                answerForJob(exchange, call);
            } else {
                answerForService(exchange, call, body);
            }
        } catch (JacksonException unknownShape) {
            refuse(exchange, 400, unknownShape.getOriginalMessage());
        }
    }

    /** Each body is read as strictly as its service reads it. */
    private void answerForService(HttpExchange exchange, String call, String body) throws IOException {
        switch (call) {
            case "POST /corpora/settings" -> reply(exchange, STRICT.readValue(body, CorpusRequest.class));
            case "POST /datasets/settings" -> reply(exchange, STRICT.readValue(body, DatasetSettings.class));
            case "POST /trainings/settings", "POST /trainings/check" ->
                reply(exchange, STRICT.readValue(body, TrainingSettings.class));
            case "POST /evaluations/settings" -> reply(exchange, STRICT.readValue(body, EvaluationSettings.class));
            case "POST /datasets/lookup", "POST /trainings/lookup" -> refuse(exchange, 404, "It has not been made.");
            case "POST /corpora" -> start(exchange, "/corpora", body, CorpusRequest.class);
            case "POST /datasets" -> start(exchange, "/datasets", body, DatasetRequest.class);
            case "POST /trainings" ->
                start(exchange, isFull(body) ? FULL_TRAINING : "/trainings", body, TrainingRequest.class);
            case "POST /trainings/rehearsals" -> start(exchange, "/rehearsals", body, TrainingPreparation.class);
            case "POST /trainings/downloads" -> start(exchange, "/downloads", body, TrainingPreparation.class);
            case "POST /evaluations/base-answers" -> start(exchange, "/base-answers", body, EvaluationRequest.class);
            case "POST /evaluations" ->
                start(exchange, isFull(body) ? FULL_EVALUATION : "/evaluations", body, EvaluationRequest.class);
            case "POST /cookbook/snapshots" ->
                reply(exchange, 200, STRICT.writeValueAsString(new CookbookSnapshot(cookbook, 0)));
            case "POST /service/offers" -> reply(exchange, 200, take(STRICT.readTree(body)));
            case "POST /service/students" -> reply(exchange, 200, "{\"routes\": []}");
            case "GET /service/faults" -> reply(exchange, 200, page(List.of(), null));
            case "GET /models/in-service" -> reply(exchange, tuned);
            case "POST /feedback/exports" -> {
                if (feedback == null) {
                    refuse(exchange, 409, "There is none.");
                } else {
                    reply(exchange, feedback);
                }
            }
            case "POST /recipes" -> reply(exchange, 200, "{\"title\": \"Dal\"}");
            default -> refuse(exchange, 501, "No service has the route " + call);
        }
    }

    private static boolean isFull(String request) {
        JsonNode read = STRICT.readTree(request);
        return read.hasNonNull("modelId")
                || read.at("/settings/method").asString("").equals("full");
    }

    private void start(HttpExchange exchange, String route, String body, Class<?> request) throws IOException {
        STRICT.readValue(body, request);
        reply(exchange, job(route, JobState.QUEUED));
    }

    private void answerForJob(HttpExchange exchange, String call) throws IOException {
        String route = Stream.of(
                        "/corpora",
                        "/datasets",
                        "/trainings",
                        "/evaluations",
                        "/rehearsals",
                        "/downloads",
                        "/base-answers",
                        FULL_TRAINING,
                        FULL_EVALUATION)
                .filter(each -> call.contains(jobId(each)))
                .findAny()
                .orElse("none");
        switch (call.replace(jobId(route), "ID")) {
            case "GET /jobs/ID" -> {
                JobState state = STRICT.convertValue(jobStates.getOrDefault(route, "succeeded"), JobState.class);
                replyUnlessAway(exchange, pollsToRefuse, job(route, state));
            }
            case "POST /jobs/ID/cancel" -> replyUnlessAway(exchange, cancelsToRefuse, job(route, JobState.CANCELLED));
            case "GET /jobs/ID/events" -> {
                List<Map<String, Object>> events = route.equals("/datasets") ? datasetEvents : List.of();
                reply(
                        exchange,
                        200,
                        eventsAfter(events, exchange.getRequestURI().getQuery()));
            }
            default -> refuse(exchange, 501, "No service has the route " + call);
        }
    }

    private Job<Object> job(String route, JobState state) {
        return new Job<>(
                JobId.of(jobId(route)),
                "scripted",
                state,
                new Job.Progress(1, 2, "rows"),
                null,
                state == JobState.SUCCEEDED ? resultOf(route) : null,
                state == JobState.FAILED ? "the disk is full" : null,
                new Profile(List.of()),
                1,
                Instant.EPOCH,
                Instant.EPOCH,
                state.isEnded() ? Instant.EPOCH : null);
    }

    private Object resultOf(String route) {
        var report = new CorpusReport(9, 9, 0, 0, Map.of(), 0, 0, 0, 0, 0);
        var summary = new DatasetSummary(9, 9, Map.of(), Map.of(), Map.of(), Map.of(), Map.of(), 0L, 0L);
        var rate = new Estimate(route.equals(FULL_EVALUATION) ? failuresOfTheFullModel : failuresOfTheAdapter, 0, 1, 1);
        return switch (route) {
            case "/corpora" ->
                new CorpusResult(new CorpusId("made"), false, "", report, List.of(), List.of(), List.of());
            case "/datasets" -> new DatasetResult(new DatasetId("made"), false, "", summary, List.of());
            case "/trainings" -> new TrainingResult(adapter, ArtifactKind.ADAPTER, false, "", 1, 2, 1, 0, null);
            case FULL_TRAINING -> new TrainingResult(weights, ArtifactKind.MODEL, false, "", 1, 2, 1, 0, null);
            case "/rehearsals" -> new Rehearsal(List.of());
            case "/downloads" -> new Student("small", null);
            case "/base-answers" -> new BaseAnswers(null);
            default ->
                new EvaluationResult(
                        new ReportId("made"),
                        false,
                        "",
                        STRICT.convertValue(gate, GateVerdict.class),
                        "",
                        new Comparison(rate, rate, rate));
        };
    }

    private String take(JsonNode offer) {
        boolean takes = offer.has("baseModel")
                && (student.isNull() || !offer.path("onlyWhereEmpty").asBoolean(false));
        if (takes) {
            student = offer.has("student") ? offer.get("student") : NullNode.getInstance();
        }
        return offer.has("adapterId") || offer.has("weightsId")
                ? "{\"modelId\": \"new\", \"promoted\": " + takes + "}"
                : "{}";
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

    private static String eventsAfter(List<Map<String, Object>> all, String query) {
        ArrayNode events = JsonMapper.shared().createArrayNode();
        for (int seen = Integer.parseInt(query.replace("after=", "")); seen < all.size(); seen++) {
            events.add(
                    JsonMapper.shared().<ObjectNode>valueToTree(all.get(seen)).put("id", seen + 1));
        }
        return events.toString();
    }

    private static void replyUnlessAway(HttpExchange exchange, AtomicInteger refusalsLeft, Object body)
            throws IOException {
        if (refusalsLeft.getAndDecrement() > 0) {
            refuse(exchange, 503, "It is away.");
        } else {
            reply(exchange, body);
        }
    }

    private static void refuse(HttpExchange exchange, int status, String detail) throws IOException {
        reply(exchange, status, STRICT.writeValueAsString(new Problem(status, detail, List.of())));
    }

    private static void reply(HttpExchange exchange, Object body) throws IOException {
        reply(exchange, 200, STRICT.writeValueAsString(body));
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
