package dev.tadka.bench.engine;

import dev.tadka.bench.BackgroundServer;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.engines.local.LocalEngine;
import dev.tadka.experiments.Pieces;
import dev.tadka.inference.ChatMessage;
import dev.tadka.inference.ChatRequest;
import dev.tadka.inference.Completion;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServer;
import dev.tadka.inference.ModelServers;
import dev.tadka.inference.Sampling;
import dev.tadka.launch.Launch;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One start of a model server, with the settings that the console would give it and a single slot. */
final class Engine implements AutoCloseable {
    static final String MODEL = "measured";
    /** The load is what is measured, and a large model on slow storage takes many minutes. */
    private static final Duration LONGEST_LOAD = Duration.ofMinutes(60);

    private final ModelServers servers;
    private final LocalEngine local;
    private final BackgroundServer process;

    /** @param adjust adds what is being measured to the launch */
    Engine(Weights weights, String vllmLoader, int contextTokens, UnaryOperator<Launch> adjust, Path scratch)
            throws IOException {
        this.local = new LocalEngine(
                "engine",
                scratch,
                Pieces.freePort(),
                MODEL,
                weights.folder(),
                1,
                contextTokens,
                scratch.resolve("engine.log"));
        Launch launch = weights.gguf()
                .map(gguf -> local.onLlamaServer(
                        BenchmarkFolders.setting("TADKA_LLAMA_SERVER").orElse("llama-server"),
                        gguf,
                        Weights.QUANTIZATION))
                .orElseGet(() -> local.onVllm(
                        List.of(BenchmarkFolders.setting("TADKA_VLLM")
                                .orElse("vllm serve")
                                .strip()
                                .split("\\s+")),
                        vllmLoader,
                        false));
        this.servers = new ModelServers(scratch, scratch, BenchmarkFolders.python());
        this.process = new BackgroundServer(adjust.apply(launch), scratch);
    }

    static UnaryOperator<Launch> withOptions(String... options) {
        return launch -> new Launch(
                launch.name(),
                Stream.concat(launch.command().stream(), Stream.of(options)).toList(),
                launch.environment(),
                launch.workingFolder(),
                launch.logFile());
    }

    long pid() {
        return process.pid();
    }

    /** Waits for a first token, since an engine that maps its weights is "up" before it has read them. */
    void awaitLoaded() throws InterruptedException {
        process.await(() -> server().isReady(MODEL), LONGEST_LOAD);
        complete("Hello", 1);
    }

    Completion complete(String question, int tokens) {
        try {
            return server().complete(ChatRequest.of(
                    MODEL, List.of(ChatMessage.system("Cook."), ChatMessage.user(question)), Sampling.greedy(tokens)));
        } catch (InferenceFailed e) {
            throw new BenchmarkFailed(String.valueOf(e.getMessage()));
        }
    }

    /** Has llama-server {@code save} its one slot to a file, or {@code restore} it from there. */
    void slot(String action) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(server().uri().resolve("/slots/0?action=" + action))
                .header(
                        "Authorization",
                        "Bearer " + servers.folder(local.port()).apiKey().orElseThrow())
                .POST(HttpRequest.BodyPublishers.ofString("{\"model\": \"" + MODEL + "\", \"filename\": \"slot.bin\"}"))
                .build();
        try (var http =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build()) {
            HttpResponse<String> reply = http.send(request, HttpResponse.BodyHandlers.ofString());
            if (reply.statusCode() != 200) {
                throw new BenchmarkFailed("llama-server could not " + action + " its slot: " + reply.body());
            }
        }
    }

    @Override
    public void close() {
        servers.close();
        process.close();
    }

    private ModelServer server() {
        return servers.at(ModelRole.STUDENT, "http://127.0.0.1:" + local.port());
    }
}
