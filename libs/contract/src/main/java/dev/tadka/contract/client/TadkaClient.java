package dev.tadka.contract.client;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.console.ConsoleCalls;
import dev.tadka.contract.eval.EvalCalls;
import dev.tadka.contract.gateway.GatewayCalls;
import dev.tadka.contract.gen.GenCalls;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.ingest.IngestCalls;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.contract.train.TrainCalls;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Calls an install's services. It holds no connection of its own, so a copy with other options costs nothing. */
public final class TadkaClient {

    private final ServiceAddresses addresses;
    private final Supplier<String> token;
    private final CallOptions options;

    /** @param token asked at each call, since a new home has none until its services have started */
    public TadkaClient(ServiceAddresses addresses, Supplier<String> token, CallOptions options) {
        this.addresses = addresses;
        this.token = token;
        this.options = options;
    }

    public TadkaClient with(UnaryOperator<CallOptions> change) {
        return new TadkaClient(addresses, token, change.apply(options));
    }

    public IngestCalls ingest() {
        return new IngestCalls(connection(Service.INGEST));
    }

    public GenCalls gen() {
        return new GenCalls(connection(Service.GEN));
    }

    public TrainCalls train() {
        return new TrainCalls(connection(Service.TRAIN));
    }

    public EvalCalls eval() {
        return new EvalCalls(connection(Service.EVAL));
    }

    public GatewayCalls gateway() {
        return new GatewayCalls(connection(Service.GATEWAY));
    }

    public ConsoleCalls console() {
        return new ConsoleCalls(connection(Service.CONSOLE));
    }

    public ServiceCalls of(Service service) {
        return new ServiceCalls(connection(service));
    }

    private ServiceConnection connection(Service service) {
        return new ServiceConnection(service, addresses.of(service), token, options);
    }
}
