package dev.tadka.bench.engine;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.engines.local.ModelFiles;
import dev.tadka.inference.local.ModelUnavailable;
import dev.tadka.inference.local.ModelWorker;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Option;

/** Which model to serve, on which engine, from where. */
final class EngineOptions {
    @Option(names = "--vllm", description = "Measure vLLM, started by TADKA_VLLM, in place of llama-server.")
    boolean vllm;

    @Option(names = "--model", description = "A Hub id or a folder. Default: ${DEFAULT-VALUE}.")
    String model = "HuggingFaceTB/SmolLM2-360M-Instruct";

    @Option(
            names = "--folder",
            paramLabel = "FOLDER",
            description =
                    "A place to measure, such as local NVMe or Lustre; may be repeated. Default: the artifact root.")
    List<Path> folders = List.of(BenchmarkFolders.workRoot());

    /** Fetches the model, and converts it if the engine needs that. */
    Weights weights() {
        var files = new ModelFiles(new ModelWorker(BenchmarkFolders.python(), BenchmarkFolders.cache()));
        try {
            Path folder = files.fetch(model, null).folder();
            return new Weights(folder, vllm ? Optional.empty() : Optional.of(files.gguf(folder, Weights.QUANTIZATION)));
        } catch (ModelUnavailable e) {
            throw new BenchmarkFailed(e.reason());
        }
    }
}
