package dev.tadka.engines.local;

import dev.tadka.inference.local.ModelWorker;
import dev.tadka.inference.local.ModelWorker.Fetched;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Fetches base models and converts them to GGUF. */
public final class ModelFiles {
    private final ModelWorker worker;

    public ModelFiles(ModelWorker worker) {
        this.worker = worker;
    }

    /**
     * Downloads a model, unless it is cached.
     *
     * @param model a Hub id or a folder
     */
    public Fetched fetch(String model, @Nullable String revision) {
        return fetch(model, revision, _ -> {});
    }

    public Fetched fetch(String model, @Nullable String revision, Consumer<String> progress) {
        return worker.fetch("fetch", model, revision, progress);
    }

    /** As {@link #fetch}, but of a Hub model it downloads only the configuration, which settles the commit. */
    public Fetched pin(String model, @Nullable String revision) {
        return worker.fetch("pin", model, revision, _ -> {});
    }

    /**
     * Fails for a folder that holds no model, and for a model whose configuration rules out its use.
     *
     * @param converted whether it is for llama-server
     * @param tokens the longest request, for an engine that refuses more than the model takes
     */
    public void check(String model, @Nullable String revision, boolean converted, boolean trained, OptionalInt tokens) {
        List<String> uses = new ArrayList<>();
        if (converted) {
            uses.add("--converted");
        }
        if (trained) {
            uses.add("--trained");
        }
        tokens.ifPresent(most -> uses.add("--tokens=" + most));
        worker.run(ModelWorker.words("check", model, revision, uses), _ -> {});
    }

    public Path gguf(Path modelFolder, Quantization quantization) {
        return worker.convert("gguf", modelFolder, "--type=" + quantization.label());
    }
}
