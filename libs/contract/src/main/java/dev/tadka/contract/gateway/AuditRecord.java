package dev.tadka.contract.gateway;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.tadka.contract.ids.ModelId;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * What happened to one request.
 *
 * @param route the path that was called
 * @param model the alias or id that was asked
 * @param groundedIn the title of the corpus recipe that the prompt showed
 * @param raw what the model wrote in each call, as far as it was read
 * @param shown the finished answer, or else all that had passed before the request failed
 * @param failure what went wrong with the model, also when the corpus stood in
 * @param firstLineMillis until the caller was shown something
 */
public record AuditRecord(
        UUID id,
        Instant at,
        String route,
        String request,
        @Nullable String model,
        @Nullable ModelId modelId,
        long seed,
        @Nullable String groundedIn,
        boolean guarded,
        Outcome outcome,
        List<String> raw,
        String shown,
        List<Repair> repairs,
        @Nullable String failure,
        @Nullable Long firstLineMillis,
        long totalMillis) {

    public enum Outcome {
        MODEL,
        CORPUS,
        FAILED,
        /** The caller left. */
        CANCELLED;

        @JsonValue
        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
