package dev.tadka.contract.gateway;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;

/** The routes of the gateway. */
public final class GatewayCalls extends ServiceCalls {

    public GatewayCalls(ServiceConnection connection) {
        super(connection);
    }
}
