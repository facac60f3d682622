package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import io.swagger.v3.oas.annotations.media.Schema;

/** The id of the household's changes to its cookbook, as they once stood. */
@Schema(type = "string")
public record CookbookId(@JsonValue String value) implements ArtifactId {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public CookbookId {}

    @Override
    public ArtifactKind kind() {
        return ArtifactKind.COOKBOOK;
    }

    @Override
    public String toString() {
        return value;
    }
}
