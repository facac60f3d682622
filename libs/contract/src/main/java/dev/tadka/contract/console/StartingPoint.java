package dev.tadka.contract.console;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.tadka.contract.artifacts.ArtifactKind;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A pipeline's {@code from}: the one artifact that it starts from, by its id, the start of its id, or {@code latest}.
 * The run begins with the stage that reads it.
 *
 * @param model a full fine-tune
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record StartingPoint(
        @Nullable String corpus,
        @Nullable String dataset,
        @Nullable String adapter,
        @Nullable String model) {

    public StartingPoint {
        if (Stream.of(corpus, dataset, adapter, model).filter(Objects::nonNull).count() != 1) {
            throw new IllegalArgumentException("must hold exactly one of corpus, dataset, adapter and model");
        }
    }

    public static StartingPoint of(ArtifactKind kind, String id) {
        return new StartingPoint(
                kind == ArtifactKind.CORPUS ? id : null,
                kind == ArtifactKind.DATASET ? id : null,
                kind == ArtifactKind.ADAPTER ? id : null,
                kind == ArtifactKind.MODEL ? id : null);
    }

    public ArtifactKind kind() {
        if (corpus != null || dataset != null) {
            return corpus != null ? ArtifactKind.CORPUS : ArtifactKind.DATASET;
        }
        return adapter != null ? ArtifactKind.ADAPTER : ArtifactKind.MODEL;
    }

    public String id() {
        return Stream.of(corpus, dataset, adapter, model)
                .filter(Objects::nonNull)
                .findAny()
                .orElseThrow();
    }

    public Stage firstStage() {
        return corpus != null ? Stage.GENERATE : dataset != null ? Stage.TRAIN : Stage.EVALUATE;
    }
}
