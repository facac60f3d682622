package dev.tadka.bench.gateway;

import dev.tadka.bench.BackgroundServer;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.Programs;
import dev.tadka.experiments.Pieces;
import dev.tadka.launch.Launch;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.UUID;

/** LiteLLM's proxy in front of the backend: a worker for each core, a key, and no database, logging or callbacks. */
final class LiteLlm implements AutoCloseable {
    static final String VERSION = "1.108.22";

    private final String key = "sk-" + UUID.randomUUID();
    private final URI uri;
    private final BackgroundServer process;

    LiteLlm(Path environment, URI backend, Path scratch) throws IOException {
        this.uri = URI.create("http://127.0.0.1:" + Pieces.freePort());
        Path config = Files.writeString(scratch.resolve("litellm.yaml"), """
                model_list:
                  - model_name: %1$s
                    litellm_params: {model: hosted_vllm/%1$s, api_base: "%2$s/v1", api_key: none}
                litellm_settings: {callbacks: [], num_retries: 0, telemetry: false}
                """.formatted(InstantRecipes.MODEL, backend));
        List<String> command = List.of(
                environment.resolve("bin/litellm").toString(),
                "--config=" + config,
                "--host=127.0.0.1",
                "--port=" + uri.getPort(),
                // By default a worker that takes 5 s to load is ended and started again, for ever.
                "--timeout_worker_healthcheck=600",
                "--num_workers=" + Runtime.getRuntime().availableProcessors());
        Map<String, String> settings = Map.of(
                "LITELLM_MASTER_KEY", key,
                "LITELLM_MODE", "PRODUCTION",
                "LITELLM_LOG", "ERROR",
                // It would download its price list.
                "LITELLM_LOCAL_MODEL_COST_MAP", "True",
                "no_proxy", "127.0.0.1");
        this.process = new BackgroundServer(
                new Launch("litellm", command, settings, scratch, scratch.resolve("litellm.log")), scratch);
    }

    /** Returns its environment in the cache. Once it is there, this takes a moment. */
    static Path install(Path scratch) throws IOException, InterruptedException {
        Path environment = BenchmarkFolders.cache().resolve("bench/litellm");
        Path log = scratch.resolve("install.log");
        if (!Files.exists(environment.resolve("bin/python"))) {
            Programs.run(
                    "make a Python environment",
                    new ProcessBuilder(
                            BenchmarkFolders.uv(), "venv", "--allow-existing", "-p", ">=3.10", environment.toString()),
                    log);
        }
        Programs.run(
                "install LiteLLM",
                new ProcessBuilder(
                        BenchmarkFolders.uv(),
                        "pip",
                        "install",
                        "--compile-bytecode",
                        "-p",
                        environment.toString(),
                        "litellm[proxy]==" + VERSION),
                log);
        return environment;
    }

    Call chat(String request, boolean stream) {
        return Call.chat(uri, key, request, stream);
    }

    void awaitReady() throws InterruptedException {
        process.await(chat("Hello", false)::succeeds);
    }

    @Override
    public void close() {
        process.close();
    }
}
