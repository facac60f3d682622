package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.inference.Completion.Candidate;
import dev.tadka.inference.InferenceFailed.Kind;
import dev.tadka.inference.local.EngineFolder;
import dev.tadka.inference.local.ModelWorker;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** One vLLM or llama-server. Safe to share between threads. What reaches the server may throw {@link InferenceFailed}. */
public final class ModelServer {

    private static final List<ChatMessage> PROBE = List.of(ChatMessage.system("Cook."), ChatMessage.user("Dal?"));
    private static final int PROBED_TOKENS = 5;

    /** In nats. An adapter that matches none of the model's layers moves nothing, or only the last digit. */
    private static final double SMALLEST_EFFECT = 1e-5;

    private final Connection connection;
    private final Optional<EngineFolder> folder;
    private final ModelWorker worker;
    private final Set<String> provenAdapters = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Dialect detected;

    ModelServer(Connection connection, Optional<EngineFolder> folder, ModelWorker worker) {
        this.connection = connection;
        this.folder = folder;
        this.worker = worker;
    }

    public URI uri() {
        return connection.server();
    }

    public EngineKind engine() {
        return dialect().kind();
    }

    /** Waits for the whole answer. Interrupting the thread cancels the request. */
    public Completion complete(ChatRequest request) {
        try (ChatStream stream = stream(request)) {
            return stream.completion();
        }
    }

    /** The request is sent when the stream is first read, and every failure comes from reading it. */
    public ChatStream stream(ChatRequest request) {
        Supplier<JsonNode> body = () -> {
            ObjectNode adapted = ChatBodies.streamed(request);
            dialect().adapt(request, adapted);
            return adapted;
        };
        return new ChatStream(connection, request.deadlines(), body, this::noteFailure);
    }

    /** The names that a request may ask for: base models and adapters. */
    public List<String> models() {
        return list().names();
    }

    /** Fails with the names that the server does list. */
    public void requireModel(String model) {
        list().require(model);
    }

    /** Whether the server is up and lists the model. It costs the server nothing, and a hung engine passes it. */
    public boolean isReady(String model) {
        try {
            connection.get("/health", Connection.BRIEF);
            return list().has(model);
        } catch (InferenceFailed e) {
            return false;
        }
    }

    /** Has the model write one token, which loads it if need be and which a hung engine cannot do. */
    public void probe(String model, Duration limit) {
        requireModel(model);
        firstTokens(model, limit);
    }

    /** The token ids of the prompt that the model would be given for these messages. */
    public List<Integer> tokenize(String model, List<ChatMessage> messages) {
        JsonNode tokens = dialect().tokenize(ChatBodies.conversation(model, messages), messages);
        if (!tokens.isArray()) {
            throw connection.failure(Kind.BROKEN_ANSWER, "returned no tokens");
        }
        return tokens.valueStream().map(token -> token.asInt(-1)).toList();
    }

    /** How many tokens one request may hold, prompt and answer together. */
    public int contextTokens(String model) {
        int tokens = dialect().contextTokens(model).asInt(0);
        if (tokens <= 0) {
            throw connection.failure(Kind.BROKEN_ANSWER, "does not say how long a request to " + model + " may be");
        }
        return tokens;
    }

    /** vLLM reports for the whole server, llama-server for the one model. */
    public ServerMetrics metrics(String model) {
        return ServerMetrics.parse(connection.get(dialect().metricsRoute(model), Connection.BRIEF));
    }

    /**
     * Makes the server serve a PEFT adapter, checks that it changes the base model's output, and returns the model
     * name to ask for. Repeating it is cheap, and several services may do so at once.
     *
     * @param adapterId the hash of the adapter's content
     * @param peftFolder for vLLM, a path that the server can read
     */
    public String loadAdapter(String adapterId, Path peftFolder, String baseModel) {
        String name = adapterName(adapterId, baseModel);
        requireModel(baseModel);
        dialect().register(name, peftFolder, baseModel);
        if (!provenAdapters.contains(name)) {
            if (effectOf(name, baseModel) < SMALLEST_EFFECT) {
                throw connection.failure(
                        Kind.ADAPTER_REFUSED,
                        "loaded the adapter %s, but it does not change the output of %s: it is untrained, or its layers are not that model's"
                                .formatted(adapterId, baseModel));
            }
            provenAdapters.add(name);
        }
        return name;
    }

    /** The name that {@link #loadAdapter} returns. No two contents share one, so no cached prompt outlives its weights. */
    public static String adapterName(String adapterId, String baseModel) {
        String recognisable = adapterId.replaceAll("[^A-Za-z0-9]", "");
        String distinct = UUID.nameUUIDFromBytes((baseModel + "\n" + adapterId).getBytes(UTF_8))
                .toString();
        return "adapter-" + recognisable.substring(0, Math.min(12, recognisable.length())) + "-"
                + distinct.substring(0, 8);
    }

    private double effectOf(String adapter, String baseModel) {
        Duration limit = Deadlines.PATIENT.firstToken();
        List<Candidate> base = firstTokens(baseModel, limit);
        List<Candidate> tuned = firstTokens(adapter, limit);
        return IntStream.range(0, Math.min(base.size(), tuned.size()))
                .mapToDouble(rank -> Math.abs(
                        base.get(rank).logProbability() - tuned.get(rank).logProbability()))
                .max()
                .orElseThrow(() -> connection.failure(Kind.BROKEN_ANSWER, "returned no log-probabilities"));
    }

    private List<Candidate> firstTokens(String model, Duration limit) {
        ChatRequest request = ChatRequest.of(model, PROBE, Sampling.greedy(1))
                .withLogProbabilities(PROBED_TOKENS)
                .withDeadlines(new Deadlines(limit, limit));
        return complete(request).logProbabilities().stream()
                .flatMap(position -> position.likeliest().stream())
                .toList();
    }

    private Dialect dialect() {
        Dialect known = detected;
        return known != null ? known : remember(ModelList.of(connection));
    }

    private ModelList list() {
        ModelList models = ModelList.of(connection);
        remember(models);
        return models;
    }

    private Dialect remember(ModelList models) {
        Dialect dialect = switch (models.engine()) {
            case VLLM -> new VllmDialect(connection);
            case LLAMA_SERVER -> new LlamaDialect(connection, folder, worker);
        };
        detected = dialect;
        return dialect;
    }

    /** What comes up next at this address may be the other engine. */
    private void noteFailure(InferenceFailed failure) {
        if (failure.kind() == Kind.UNREACHABLE) {
            detected = null;
        }
    }
}
