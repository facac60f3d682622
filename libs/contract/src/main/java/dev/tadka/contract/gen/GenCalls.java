package dev.tadka.contract.gen;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;

/** The routes of the generation service. */
public final class GenCalls extends ServiceCalls {

    public GenCalls(ServiceConnection connection) {
        super(connection);
    }
}
