package dev.tadka.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * A stand-in for vLLM that says what it is told to, for fault and load tests. It answers whole or streamed, and
 * loads adapters by name. One-token probes are answered outside the script and are not counted.
 *
 * {@snippet :
 * var server = ScriptedModelServer.serving("base").answer(request -> ScriptedReply.text("Dal"));
 * server.enqueue(ScriptedReply.status(503, "busy"), ScriptedReply.text("Da").thenDisconnect());
 * }
 */
public final class ScriptedModelServer implements AutoCloseable {

    public static final int CONTEXT_TOKENS = 4096;

    private static final JsonMapper JSON = JsonMapper.shared();
    private static final int BACKLOG = 4096;

    private final List<String> baseModels;
    private final Map<String, String> adapters = new ConcurrentHashMap<>();
    private final Queue<ScriptedReply> queued = new ConcurrentLinkedQueue<>();
    private final Queue<ScriptedRequest> requests = new ConcurrentLinkedQueue<>();
    private final AtomicInteger inFlight = new AtomicInteger();
    private final AtomicInteger mostInFlight = new AtomicInteger();
    private final AtomicInteger cancelled = new AtomicInteger();
    private final AtomicLong generated = new AtomicLong();
    private final int port;
    private volatile HttpServer http;
    private volatile Function<ScriptedRequest, ScriptedReply> script = _ -> ScriptedReply.status(500, "no script");
    private volatile String apiKey = "";
    private volatile boolean inertAdapters;
    private volatile boolean wedged;
    private volatile boolean keepsRequests = true;

    private ScriptedModelServer(List<String> baseModels) {
        this.baseModels = baseModels;
        this.http = listen(0);
        this.port = http.getAddress().getPort();
    }

    /** Starts on a free loopback port. */
    public static ScriptedModelServer serving(String... baseModels) {
        return new ScriptedModelServer(List.of(baseModels));
    }

    public URI uri() {
        return URI.create("http://127.0.0.1:" + port);
    }

    /** How to answer when nothing is queued. */
    public ScriptedModelServer answer(Function<ScriptedRequest, ScriptedReply> replies) {
        script = replies;
        return this;
    }

    public ScriptedModelServer answer(String text) {
        return answer(_ -> ScriptedReply.text(text));
    }

    /** Replies for the next requests, in order. */
    public ScriptedModelServer enqueue(ScriptedReply... replies) {
        queued.addAll(List.of(replies));
        return this;
    }

    /** For a load that would fill the heap with them. */
    public ScriptedModelServer keepingNoRequests() {
        keepsRequests = false;
        return this;
    }

    public ScriptedModelServer requireKey(String key) {
        apiKey = key;
        return this;
    }

    /** Adapters then load, but give the base model's log-probabilities. */
    public ScriptedModelServer withInertAdapters() {
        inertAdapters = true;
        return this;
    }

    /** While it is wedged it reports healthy, and hangs on every request, probes too. */
    public void setWedged(boolean now) {
        wedged = now;
    }

    public List<ScriptedRequest> requests() {
        return List.copyOf(requests);
    }

    /** The folder of each loaded adapter, by name. */
    public Map<String, String> adapters() {
        return Map.copyOf(adapters);
    }

    public int inFlight() {
        return inFlight.get();
    }

    public int mostInFlight() {
        return mostInFlight.get();
    }

    /** How many callers left before their answer had ended. */
    public int cancelled() {
        return cancelled.get();
    }

    /** Forgets queued replies and what was counted, for the next test. Adapters stay. */
    public void reset() {
        queued.clear();
        requests.clear();
        mostInFlight.set(0);
        cancelled.set(0);
    }

    /** Comes up again on the same port, after {@link #close} or not. Like vLLM, it has then forgotten its adapters. */
    public void restart() {
        close();
        adapters.clear();
        http = listen(port);
    }

    /** Drops every connection, as a crash would. */
    @Override
    public void close() {
        http.stop(0);
    }

    private HttpServer listen(int onPort) {
        // Or a small packet would wait 40 ms for the last one to be acknowledged.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            HttpServer server =
                    HttpServer.create(new InetSocketAddress(InetAddress.ofLiteral("127.0.0.1"), onPort), BACKLOG);
            server.setExecutor(Executors.newVirtualThreadPerTaskExecutor());
            server.createContext("/", this::route);
            server.start();
            return server;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** An exception leaves the exchange unclosed, and the connection is then dropped. */
    private void route(HttpExchange exchange) throws IOException {
        JsonNode body = JSON.readTree(exchange.getRequestBody().readAllBytes());
        String path = exchange.getRequestURI().getPath();
        String authorization = exchange.getRequestHeaders().getFirst("Authorization");
        if (!apiKey.isEmpty() && path.startsWith("/v1") && !("Bearer " + apiKey).equals(authorization)) {
            refuse(exchange, 401, "Unauthorized");
            return;
        }
        switch (path) {
            case "/health" -> send(exchange, 200, "");
            case "/metrics" -> send(exchange, 200, metrics());
            case "/tokenize" -> send(exchange, 200, tokens(new ScriptedRequest(body)));
            case "/v1/models" -> send(exchange, 200, models());
            case "/v1/load_lora_adapter" -> loadAdapter(exchange, body);
            case "/v1/chat/completions" -> chat(exchange, new ScriptedRequest(body));
            default -> refuse(exchange, 404, "Not Found");
        }
    }

    private void chat(HttpExchange exchange, ScriptedRequest request) throws IOException {
        if (!baseModels.contains(request.model()) && !adapters.containsKey(request.model())) {
            refuse(exchange, 404, "The model `" + request.model() + "` does not exist.");
        } else if (request.promptTokens().size() > CONTEXT_TOKENS) {
            refuse(exchange, 400, "This model's maximum context length is " + CONTEXT_TOKENS + " tokens.");
        } else if (wedged) {
            play(exchange, request, ScriptedReply.hang());
        } else if (request.isProbe()) {
            play(exchange, request, ScriptedReply.text("Yes"));
        } else {
            followScript(exchange, request);
        }
        exchange.close();
    }

    private void followScript(HttpExchange exchange, ScriptedRequest request) throws IOException {
        if (keepsRequests) {
            requests.add(request);
        }
        mostInFlight.accumulateAndGet(inFlight.incrementAndGet(), Math::max);
        try {
            ScriptedReply next = queued.poll();
            ScriptedReply reply = next != null ? next : script.apply(request);
            if (reply.status() == 200) {
                play(exchange, request, reply);
            } else {
                refuse(exchange, reply.status(), reply.detail());
            }
        } catch (IOException e) {
            cancelled.incrementAndGet();
            throw e;
        } finally {
            inFlight.decrementAndGet();
        }
    }

    private void play(HttpExchange exchange, ScriptedRequest request, ScriptedReply reply) throws IOException {
        double logProbability = adapters.containsKey(request.model()) && !inertAdapters ? -0.25 : -0.5;
        try {
            generated.addAndGet(new ScriptedAnswer(exchange, request, reply, logProbability).play());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void loadAdapter(HttpExchange exchange, JsonNode body) throws IOException {
        String name = body.path("lora_name").asString();
        if (adapters.putIfAbsent(name, body.path("lora_path").asString()) == null) {
            send(exchange, 200, "Success: LoRA adapter '" + name + "' added successfully.");
        } else {
            refuse(exchange, 400, "The lora adapter '" + name + "' has already been loaded.");
        }
    }

    private String models() {
        List<Map<String, Object>> data = new ArrayList<>();
        baseModels.forEach(name -> data.add(Map.of("id", name, "owned_by", "vllm", "max_model_len", CONTEXT_TOKENS)));
        adapters.keySet()
                .forEach(name -> data.add(Map.of("id", name, "owned_by", "vllm", "parent", baseModels.getFirst())));
        return JSON.writeValueAsString(Map.of("data", data));
    }

    private String metrics() {
        return """
                vllm:num_requests_running{engine="0"} %s
                vllm:num_requests_waiting{engine="0"} 0.0
                vllm:generation_tokens_total{engine="0"} %s
                """.formatted(inFlight, generated);
    }

    private static String tokens(ScriptedRequest request) {
        List<Integer> ids = request.promptTokens().stream()
                .map(word -> word.hashCode() & 0xffff)
                .toList();
        return JSON.writeValueAsString(Map.of("tokens", ids));
    }

    private static void refuse(HttpExchange exchange, int status, String message) throws IOException {
        send(exchange, status, JSON.writeValueAsString(Map.of("error", Map.of("message", message, "code", status))));
    }

    private static void send(HttpExchange exchange, int status, String text) throws IOException {
        byte[] bytes = text.getBytes(UTF_8);
        try (exchange) {
            exchange.sendResponseHeaders(status, bytes.length == 0 ? -1 : bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }
}
