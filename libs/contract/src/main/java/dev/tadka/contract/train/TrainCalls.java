package dev.tadka.contract.train;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;

/** The routes of the training coordinator. */
public final class TrainCalls extends ServiceCalls {

    public TrainCalls(ServiceConnection connection) {
        super(connection);
    }
}
