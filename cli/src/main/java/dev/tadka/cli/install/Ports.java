package dev.tadka.cli.install;

import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Finds a port that the install needs and another program holds. */
final class Ports {

    private Ports() {}

    static Optional<String> conflict(Home home) {
        Map<String, InetSocketAddress> needed = new LinkedHashMap<>();
        for (Service service : Service.values()) {
            needed.put(service.processName(), new InetSocketAddress(home.bindAddress(), home.port(service)));
        }
        return needed.entrySet().stream()
                .filter(each -> home.running(each.getKey()).isEmpty())
                .flatMap(each -> refusal(each.getKey(), each.getValue()).stream())
                .findFirst()
                .or(() -> databaseConflict(home));
    }

    static Optional<String> databaseConflict(Home home) {
        return new Database(home).isOurs() && home.running(Database.NAME).isEmpty()
                ? refusal(Database.NAME, new InetSocketAddress(InetAddress.getLoopbackAddress(), home.databasePort()))
                : Optional.empty();
    }

    private static Optional<String> refusal(String process, InetSocketAddress address) {
        try (ServerSocket probe = new ServerSocket()) {
            probe.setReuseAddress(true);
            probe.bind(address);
            return Optional.empty();
        } catch (IOException e) {
            return Optional.of(
                    "Port %s on %s, which %s needs, cannot be had: %s. Free it, or move all ports with TADKA_PORT."
                            .formatted(address.getPort(), address.getHostString(), process, e.getMessage()));
        }
    }
}
