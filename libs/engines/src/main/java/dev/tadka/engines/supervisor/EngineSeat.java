package dev.tadka.engines.supervisor;

import dev.tadka.inference.ModelRole;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The place of one engine. A role has a seat for each of its hosts, or a single one when it names none.
 *
 * @param number the position of its host in the role's list, from 0
 */
record EngineSeat(ModelRole role, int number) {

    static final int MOST_HOSTS = 16;

    static EngineSeat first(ModelRole role) {
        return new EngineSeat(role, 0);
    }

    static List<EngineSeat> of(ModelRole role, ModelChoice choice) {
        return upTo(role, Math.max(1, choice.hosts().size()));
    }

    static List<EngineSeat> all(ModelRole role) {
        return upTo(role, MOST_HOSTS);
    }

    /** The name of its process, its log and its file. */
    String name() {
        return number == 0 ? role.label() : role.label() + "-" + (number + 1);
    }

    /** On this machine's loopback. It never changes, so a job that resumes finds its teachers where they were. */
    int port(int basePort) {
        return role.ownEndpoint(basePort, number).getPort();
    }

    /** Empty for this machine. */
    Optional<String> host(ModelChoice choice) {
        return choice.hosts().stream().skip(number).findFirst();
    }

    /** Such as "teacher on spark-2". */
    String title(ModelChoice choice) {
        return role.label() + host(choice).map(host -> " on " + host).orElse("");
    }

    private static List<EngineSeat> upTo(ModelRole role, int count) {
        return IntStream.range(0, count)
                .mapToObj(number -> new EngineSeat(role, number))
                .toList();
    }
}
