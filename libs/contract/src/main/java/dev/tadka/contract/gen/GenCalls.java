package dev.tadka.contract.gen;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.jobs.Job;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The routes of the generation service. */
public final class GenCalls extends ServiceCalls {

    public GenCalls(ServiceConnection connection) {
        super(connection);
    }

    public Job<DatasetResult> start(DatasetRequest request, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/datasets", request, idempotencyKey, DatasetResult.class);
    }

    /** What this request made before. Starts nothing. */
    public Optional<DatasetResult> lookUp(DatasetRequest request) throws InterruptedException {
        return connection().lookUp("/datasets/lookup", request, DatasetResult.class);
    }

    /** Fills in the defaults. The service reads the section as it was written, and so refuses an unknown key. */
    public DatasetSettings checkSettings(JsonNode written) throws InterruptedException {
        return connection().post("/datasets/settings", written, DatasetSettings.class);
    }
}
