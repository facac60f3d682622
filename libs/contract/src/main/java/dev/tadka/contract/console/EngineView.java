package dev.tadka.contract.console;

import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A role has one of these for each of its hosts.
 *
 * @param managed false when someone else runs the server; its state is then that of its last check
 * @param pid for an engine on a host, that of its SSH connection
 * @param restarts crashes in a row
 */
public record EngineView(
        String role,
        @Nullable String host,
        String model,
        @Nullable String revision,
        List<URI> endpoints,
        boolean managed,
        EngineState state,
        @Nullable Long pid,
        double loadSeconds,
        int restarts,
        int hangs,
        @Nullable String error) {}
