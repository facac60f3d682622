package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import io.swagger.v3.oas.annotations.media.Schema;

/** The id of the weights of a model that was tuned whole. */
@Schema(type = "string")
public record WeightsId(@JsonValue String value) implements ArtifactId {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public WeightsId {}

    @Override
    public ArtifactKind kind() {
        return ArtifactKind.MODEL;
    }

    @Override
    public String toString() {
        return value;
    }
}
