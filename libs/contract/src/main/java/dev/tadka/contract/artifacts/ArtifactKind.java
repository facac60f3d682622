package dev.tadka.contract.artifacts;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What an artifact is. The label is its folder under the artifact root, and its manifest's {@code kind}. */
public enum ArtifactKind {
    UPLOAD,
    CORPUS,
    DATASET,
    ADAPTER,
    /** All the weights of a model that was tuned whole. */
    MODEL,
    REPORT,
    EVALUATION_SET,
    FEEDBACK,
    /** The household's changes to its cookbook. */
    COOKBOOK;

    public static Optional<ArtifactKind> labelled(String label) {
        return Arrays.stream(values())
                .filter(kind -> kind.toString().equals(label))
                .findFirst();
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
