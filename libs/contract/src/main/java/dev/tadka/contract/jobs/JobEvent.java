package dev.tadka.contract.jobs;

import dev.tadka.contract.json.StoredJson;
import java.time.Instant;
import java.util.Optional;
import tools.jackson.databind.JsonNode;

/** Something that happened in a job. The platform's own types are {@code state} and {@code message}. */
public record JobEvent(long id, Instant at, String type, JsonNode data) {

    /** What the job said, if this event is a message. */
    public Optional<String> message() {
        return type.equals("message") ? Optional.of(data.path("message").asString()) : Optional.empty();
    }

    /** Its data, if it is of the wanted type. */
    public <T> Optional<T> ifOfType(String wanted, Class<T> record) {
        return type.equals(wanted) ? Optional.of(StoredJson.MAPPER.treeToValue(data, record)) : Optional.empty();
    }
}
