package dev.tadka.engines.local;

import dev.tadka.inference.local.ModelWorker;
import dev.tadka.inference.local.ModelWorker.Fetched;
import java.nio.file.Path;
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
        return worker.fetch("fetch", model, revision);
    }

    /** As {@link #fetch}, but of a Hub model it downloads only the configuration, which settles the commit. */
    public Fetched pin(String model, @Nullable String revision) {
        return worker.fetch("pin", model, revision);
    }

    /** Fails for a folder that holds no model, and for one that is to be converted but is of another family. */
    public void check(String model, @Nullable String revision, boolean converted) {
        worker.check(converted ? "check-gguf" : "check", model, revision);
    }

    public Path gguf(Path modelFolder, Quantization quantization) {
        return worker.convert("gguf", modelFolder, "--type=" + quantization.label());
    }
}
