package dev.tadka.launch.ssh;

import dev.tadka.launch.BashFiles;
import dev.tadka.launch.ImageEntrypoint;
import dev.tadka.launch.Launch;
import dev.tadka.launch.Launcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The Bash that a host is sent: {@code host.bash}, the variables of one launch, and the function to call. */
final class HostScript {

    /** How long a host waits before it kills, when it ends a launch of its own accord. */
    static final Duration GRACE = Duration.ofSeconds(3);

    private static final String FUNCTIONS = BashFiles.SAMPLER + BashFiles.read("ssh/host.bash");

    private HostScript() {}

    static String toCheck(Launch launch, Hosts hosts) {
        return FUNCTIONS + describe(launch, hosts) + "check";
    }

    /** Ends in a line of its own, since all that follows it on the connection is heartbeats. */
    static String toRun(Launch launch, Hosts hosts, int node, String id, Duration lease) {
        List<String> variables = new ArrayList<>();
        launch.environment().forEach((name, value) -> variables.add(name + "=" + value));
        variables.add(Launcher.NODE_VARIABLE + "=" + node);
        return FUNCTIONS
                + describe(launch, hosts)
                + Ssh.array("variables", variables)
                + variable(
                        "prefix", hosts.names().size() > 1 ? "[" + hosts.names().get(node) + "] " : "")
                + variable("id", id)
                + variable("lease", lease.toSeconds())
                + variable("grace", GRACE.toSeconds())
                + "run; exit";
    }

    static String toFinish(String id, String image, Duration grace) {
        return FUNCTIONS
                + variable("id", id)
                + variable("image", image)
                + variable("grace", grace.toSeconds())
                + "finish >&2";
    }

    private static String describe(Launch launch, Hosts hosts) {
        return Ssh.array("command", hosts.image() == null ? launch.command() : ImageEntrypoint.around(launch.command()))
                + Ssh.array("required", hosts.requiredFolders())
                + Ssh.array("wanted", hosts.wantedFolders())
                + variable("folder", launch.workingFolder())
                + variable("image", Objects.toString(hosts.image(), ""));
    }

    private static String variable(String name, Object value) {
        return name + "=" + Ssh.quoted(value.toString()) + "\n";
    }
}
