package dev.tadka.contract.ingest;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;

/** The routes of the ingest service. */
public final class IngestCalls extends ServiceCalls {

    public IngestCalls(ServiceConnection connection) {
        super(connection);
    }
}
