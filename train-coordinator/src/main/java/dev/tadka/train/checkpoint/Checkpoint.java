package dev.tadka.train.checkpoint;

import java.nio.file.Path;
import java.time.Instant;

/** A checkpoint that was whole, hashed and synced when the coordinator committed it. */
public record Checkpoint(Path folder, SaveReport receipt, Instant committedAt) {

    public int step() {
        return receipt.step();
    }
}
