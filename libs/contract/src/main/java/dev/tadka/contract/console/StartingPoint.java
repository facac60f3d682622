package dev.tadka.contract.console;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.artifacts.ArtifactKind;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline's {@code from}: the one artifact that it starts from, by its id, the start of its id, or {@code latest}.
 * The run begins with the stage that reads it.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StartingPoint(
        @Nullable String corpus,
        @Nullable String dataset,
        @Nullable String adapter) {

    public StartingPoint {
        if (Stream.of(corpus, dataset, adapter).filter(Objects::nonNull).count() != 1) {
            throw new IllegalArgumentException("must hold exactly one of corpus, dataset and adapter");
        }
    }

    public static StartingPoint of(ArtifactKind kind, String id) {
        return new StartingPoint(
                kind == ArtifactKind.CORPUS ? id : null,
                kind == ArtifactKind.DATASET ? id : null,
                kind == ArtifactKind.ADAPTER ? id : null);
    }

    public ArtifactKind kind() {
        return corpus != null ? ArtifactKind.CORPUS : dataset != null ? ArtifactKind.DATASET : ArtifactKind.ADAPTER;
    }

    public String id() {
        return requireNonNull(corpus != null ? corpus : dataset != null ? dataset : adapter);
    }

    public Stage firstStage() {
        return corpus != null ? Stage.GENERATE : dataset != null ? Stage.TRAIN : Stage.EVALUATE;
    }
}
