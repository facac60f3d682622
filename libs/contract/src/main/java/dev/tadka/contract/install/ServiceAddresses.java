package dev.tadka.contract.install;

import java.net.URI;
import java.util.Optional;
import java.util.function.Function;

/** Where each service answers. An address has no slash at its end, so that a route can be put after it. */
@FunctionalInterface
public interface ServiceAddresses {

    URI of(Service service);

    /** An install on this machine. One that listens on every address is reached on loopback. */
    static ServiceAddresses local(String bindAddress, int basePort) {
        String host = bindAddress.replaceFirst("^(0\\.0\\.0\\.0|::)$", "127.0.0.1");
        String authority = host.contains(":") ? "[" + host + "]" : host;
        return service -> URI.create("http://" + authority + ":" + service.port(basePort));
    }

    /** An install that is reached through its console, which relays {@code /services/NAME} to each other service. */
    static ServiceAddresses behindConsole(URI console) {
        String base = console.toString().replaceFirst("/+$", "");
        return service -> URI.create(service == Service.CONSOLE ? base : base + "/services/" + service.label());
    }

    /** These addresses, but for the services that are given one of their own. */
    default ServiceAddresses except(Function<Service, Optional<URI>> given) {
        return service -> given.apply(service)
                .map(address -> URI.create(address.getScheme() + "://" + address.getRawAuthority()))
                .orElseGet(() -> of(service));
    }
}
