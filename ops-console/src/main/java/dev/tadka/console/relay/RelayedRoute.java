package dev.tadka.console.relay;

import dev.tadka.contract.install.Service;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a request to {@code /services/NAME/...} may go.
 *
 * @param path still encoded, as the caller wrote it
 */
record RelayedRoute(Service service, String path) {

    static final String PREFIX = "/services/";

    private static final Pattern OPEN =
            Pattern.compile(PREFIX + "([a-z]+)(/(?:api/v1|v1|v3/api-docs|actuator/health)(?:/.*)?)");

    /** What the next server could read as a step out of the route: dot segments, parameters and disguised slashes. */
    private static final Pattern CLIMBING = Pattern.compile("(?i)/\\.\\.?(?:/|$)|//|[;\\\\]|%(?:2e|2f|5c|3b|25)");

    static Optional<RelayedRoute> of(String requestPath) {
        Matcher parts = OPEN.matcher(requestPath);
        if (!parts.matches() || CLIMBING.matcher(requestPath).find()) {
            return Optional.empty();
        }
        return Stream.of(Service.values())
                .filter(service -> service.label().equals(parts.group(1)))
                .findFirst()
                .map(service -> new RelayedRoute(service, parts.group(2)));
    }

    /** A service's own address, or a path from its root, as the relay's caller must ask for it. */
    String outward(String location, URI address) {
        String local = location.startsWith(address + "/")
                ? location.substring(address.toString().length())
                : location;
        return local.startsWith("/") && !local.startsWith("//") ? PREFIX + service.label() + local : location;
    }
}
