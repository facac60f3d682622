package dev.tadka.contract.eval;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;

/** The routes of the evaluation service. */
public final class EvalCalls extends ServiceCalls {

    public EvalCalls(ServiceConnection connection) {
        super(connection);
    }
}
