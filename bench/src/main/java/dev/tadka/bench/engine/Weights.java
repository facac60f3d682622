package dev.tadka.bench.engine;

import dev.tadka.engines.local.Quantization;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** @param gguf what llama-server reads; vLLM reads the folder */
record Weights(Path folder, Optional<Path> gguf) {
    static final Quantization QUANTIZATION = Quantization.Q8_0;

    /** A copy that nothing else has open, so that it can be dropped from the page cache and disturb no one. */
    Weights copyTo(Path empty) throws IOException {
        for (Path file : files()) {
            DurableFiles.sync(Files.copy(file, empty.resolve(file.getFileName())));
        }
        return gguf.isPresent()
                ? new Weights(folder, Optional.of(empty.resolve(gguf.get().getFileName())))
                : new Weights(empty, Optional.empty());
    }

    /** Those that the engine reads. */
    List<Path> files() throws IOException {
        if (gguf.isPresent()) {
            return List.of(gguf.get());
        }
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}
