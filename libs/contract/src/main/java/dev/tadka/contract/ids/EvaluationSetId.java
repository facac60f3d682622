package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import io.swagger.v3.oas.annotations.media.Schema;

/** The id of a set of prompts to evaluate on. */
@Schema(type = "string")
public record EvaluationSetId(@JsonValue String value) implements ArtifactId {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public EvaluationSetId {}

    @Override
    public ArtifactKind kind() {
        return ArtifactKind.EVALUATION_SET;
    }

    @Override
    public String toString() {
        return value;
    }
}
