package dev.tadka.contract.console;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;

/** The routes of the console. */
public final class ConsoleCalls extends ServiceCalls {

    public ConsoleCalls(ServiceConnection connection) {
        super(connection);
    }
}
