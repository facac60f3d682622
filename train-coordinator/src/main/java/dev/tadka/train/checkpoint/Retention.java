package dev.tadka.train.checkpoint;

import dev.tadka.contract.train.TrainingSettings;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Which checkpoints stay: the last few, and the one with the lowest held-out loss. */
public record Retention(int keep, boolean keepBest) {

    public Retention {
        if (keep < 1) {
            throw new IllegalArgumentException("At least one checkpoint is always kept");
        }
    }

    public static Optional<Checkpoint> best(List<Checkpoint> checkpoints) {
        return checkpoints.stream()
                .filter(checkpoint -> checkpoint.receipt().heldOutLoss() != null)
                .min(Comparator.comparing((Checkpoint checkpoint) ->
                                Objects.requireNonNull(checkpoint.receipt().heldOutLoss()))
                        .thenComparing(Checkpoint::step, Comparator.reverseOrder()));
    }

    List<Checkpoint> surplus(List<Checkpoint> checkpoints) {
        Optional<Checkpoint> best = keepBest ? best(checkpoints) : Optional.empty();
        return checkpoints.stream()
                .sorted(Comparator.comparingInt(Checkpoint::step).reversed())
                .skip(keep)
                .filter(checkpoint -> !best.equals(Optional.of(checkpoint)))
                .toList();
    }

    public static Retention of(TrainingSettings.Checkpoints settings) {
        return new Retention(settings.keep(), settings.keepBest());
    }
}
