package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import io.swagger.v3.oas.annotations.media.Schema;

/** The id of an evaluation's report. */
@Schema(type = "string")
public record ReportId(@JsonValue String value) implements ArtifactId {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ReportId {}

    @Override
    public ArtifactKind kind() {
        return ArtifactKind.REPORT;
    }

    @Override
    public String toString() {
        return value;
    }
}
