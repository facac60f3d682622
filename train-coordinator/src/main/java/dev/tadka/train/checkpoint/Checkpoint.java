package dev.tadka.train.checkpoint;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A checkpoint that was whole, hashed and synced when the first rank committed it. */
public record Checkpoint(Path folder, SaveReport receipt, Instant committedAt) {

    // The worker checks each block of a shard as it reads it, and leaves this note where one does not match.
    private static final String DAMAGE_NOTE = "damage.txt";

    public int step() {
        return receipt.step();
    }

    public boolean wasFoundDamaged() {
        return Files.exists(folder.resolve(DAMAGE_NOTE));
    }

    Optional<String> findDamage() throws IOException {
        return wasFoundDamaged()
                ? Optional.of(Files.readString(folder.resolve(DAMAGE_NOTE)))
                : receipt.findDamage(folder);
    }

    /** The one with the lowest held-out loss, and of several the latest. */
    public static Optional<Checkpoint> best(List<Checkpoint> checkpoints) {
        return checkpoints.stream()
                .filter(checkpoint -> checkpoint.receipt().heldOutLoss() != null)
                .min(Comparator.comparing((Checkpoint checkpoint) ->
                                requireNonNull(checkpoint.receipt().heldOutLoss()))
                        .thenComparing(Checkpoint::step, Comparator.reverseOrder()));
    }
}
