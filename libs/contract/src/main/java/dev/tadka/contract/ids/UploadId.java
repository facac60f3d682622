package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import io.swagger.v3.oas.annotations.media.Schema;

/** The id of files that were sent to the ingest service. */
@Schema(type = "string")
public record UploadId(@JsonValue String value) implements ArtifactId {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public UploadId {}

    @Override
    public ArtifactKind kind() {
        return ArtifactKind.UPLOAD;
    }

    @Override
    public String toString() {
        return value;
    }
}
