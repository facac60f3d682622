package dev.tadka.contract.ids;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.swagger.v3.oas.annotations.media.Schema;

/** The id of a model that is registered with the gateway. */
@Schema(type = "string")
public record ModelId(@JsonValue String value) {

    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ModelId {}

    @Override
    public String toString() {
        return value;
    }
}
