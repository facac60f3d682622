package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.UUID;

/** The id of a pipeline's run. */
@Schema(type = "string", format = "uuid")
public record RunId(@JsonValue UUID value) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public RunId {}

    public static RunId of(String text) {
        return new RunId(UUID.fromString(text));
    }

    /** A run is a job of the console. */
    public JobId job() {
        return new JobId(value);
    }

    @Override
    public String toString() {
        return value.toString();
    }
}
