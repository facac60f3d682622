package dev.tadka.train.worker;

import dev.tadka.launch.Launched;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/** One launch of torchrun with its ranks, and the folder through which they talk to the coordinator. */
public record Torchrun(Launched process, Path folder) {

    // Ranks have nothing to save on the way out, and a stopped one never answers.
    static final Duration GRACE = Duration.ofSeconds(3);

    /** From the first event on. */
    public EventFile events() {
        return new EventFile(folder.resolve("events.jsonl"));
    }

    /** Of a launch that has ended. */
    public Optional<Failure> failure() throws IOException {
        return Failure.of(process, folder);
    }

    /** Returns when torchrun and every rank are gone. */
    public void end() {
        process.remove(GRACE);
    }
}
