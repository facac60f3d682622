package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.agent.RemoteNode;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signals;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The machines of the servers that a phase waits for and does not watch. Only their readings may explain that wait. */
record AwaitedServers(Set<InetAddress> addresses) {

    static AwaitedServers at(List<URI> endpoints) {
        return new AwaitedServers(endpoints.stream()
                .flatMap(endpoint -> addressesOf(endpoint.getHost()))
                .collect(Collectors.toSet()));
    }

    boolean isHere() {
        return addresses.stream().anyMatch(InetAddress::isLoopbackAddress);
    }

    /** The verdict of the first such machine that has an agent and was at a limit. */
    Optional<PhaseProfile> explain(PhaseReport report, List<RemoteNode> agents, Signals noted) {
        for (RemoteNode agent : agents) {
            Signals there = addressesOf(agent.name()).anyMatch(addresses::contains)
                    ? agent.signals().orElse(null)
                    : null;
            if (there != null) {
                BottleneckVerdict verdict = new Diagnosis(report.seconds(), there.setAll(noted), false).verdict();
                if (verdict.namesAResource()) {
                    return Optional.of(report.unseen("On " + agent.name() + ": ", there, verdict));
                }
            }
        }
        return Optional.empty();
    }

    private static Stream<InetAddress> addressesOf(@Nullable String host) {
        try {
            return host == null ? Stream.empty() : Stream.of(InetAddress.getAllByName(host));
        } catch (UnknownHostException gone) {
            return Stream.empty();
        }
    }
}
