package dev.tadka.engines.supervisor;

import dev.tadka.inference.ModelRole;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The place of one engine. A role has a seat for each of its hosts or pods, or a single one when it names none.
 *
 * @param number the position of its host in the role's list, from 0
 */
record EngineSeat(ModelRole role, int number) {

    static final int MOST_HOSTS = 16;

    static EngineSeat first(ModelRole role) {
        return new EngineSeat(role, 0);
    }

    static List<EngineSeat> of(ModelRole role, ModelChoice choice) {
        return upTo(
                role,
                choice.kubernetes() != null
                        ? choice.kubernetes().nodes()
                        : Math.max(1, choice.hosts().size()));
    }

    static List<EngineSeat> all(ModelRole role) {
        return upTo(role, MOST_HOSTS);
    }

    /** The name of its process, its log and its file. */
    String name() {
        return role.serverName(number);
    }

    /** On this machine's loopback. It never changes, so a job that resumes finds its teachers where they were. */
    int port(int basePort) {
        return role.ownEndpoint(basePort, number).getPort();
    }

    URI endpoint(ModelChoice choice, int basePort) {
        return choice.kubernetes() != null ? role.podEndpoint(number) : role.ownEndpoint(basePort, number);
    }

    /** Its host or its pod. Empty for this machine. */
    Optional<String> place(ModelChoice choice) {
        return choice.kubernetes() != null
                ? Optional.of("pod " + role.podEndpoint(number).getHost())
                : host(choice);
    }

    /** Empty for this machine, and for a pod. */
    Optional<String> host(ModelChoice choice) {
        return choice.hosts().stream().skip(number).findFirst();
    }

    /** Such as "teacher on spark-2". */
    String title(ModelChoice choice) {
        return role.label() + place(choice).map(host -> " on " + host).orElse("");
    }

    private static List<EngineSeat> upTo(ModelRole role, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new EngineSeat(role, number))
                .toList();
    }
}
