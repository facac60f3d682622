package dev.tadka.launch.ssh;

import dev.tadka.launch.BashFiles;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.LaunchGroup;
import dev.tadka.launch.Launched;
import dev.tadka.launch.Launcher;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a command on each of a list of hosts. Each copy hangs on a tether: a local launch of {@code ssh} that brings its
 * output and its exit code here, and outlives this JVM like any other. The host ends the command when its tether closes
 * or is silent for the lease, so neither a cut link nor a crash of this machine leaves anything running.
 */
public final class SshLauncher implements Launcher {

    private static final String SCRIPT_VARIABLE = "TADKA_HOST_SCRIPT";
    private static final String TETHER = BashFiles.SAMPLER + """
            { printf '%s\\n' "$TADKA_HOST_SCRIPT"; while echo; do sleep 1; done; } 2>/dev/null |
              "${@:2}" > >(keep_latest "$1")
            """;
    private static final Duration CHECK_LIMIT = Duration.ofMinutes(1);

    private final Launcher tethers;
    private final Ssh ssh;
    private final Hosts hosts;

    /** @param local runs the tethers, under the names {@code NAME.0}, {@code NAME.1} and so on */
    public SshLauncher(Launcher local, Ssh ssh, Hosts hosts) {
        this.tethers = local;
        this.ssh = ssh;
        this.hosts = hosts;
    }

    @Override
    public Launched start(Launch launch) {
        Optional<Launched> earlier = find(launch.name());
        if (earlier.filter(Launched::isAlive).isPresent()) {
            throw new LaunchFailed(launch.name() + " is already running");
        }
        earlier.ifPresent(ended -> ended.remove(HostScript.GRACE));
        check(launch);
        List<Launched> started = new ArrayList<>();
        try {
            IntStream.range(0, hosts.names().size()).forEach(node -> started.add(startOn(node, launch)));
        } catch (LaunchFailed e) {
            started.forEach(member -> member.remove(Duration.ZERO));
            throw e;
        }
        return new LaunchGroup(launch.name(), started);
    }

    @Override
    public void check(Launch launch) {
        hosts.names().forEach(host -> check(host, launch));
    }

    @Override
    public Optional<Launched> find(String name) {
        return list().stream().filter(launch -> launch.name().equals(name)).findAny();
    }

    @Override
    public List<Launched> list() {
        return onAnyHost(tethers, ssh);
    }

    /** Every launch over SSH that is on record, whichever hosts it went to. */
    public static List<Launched> onAnyHost(Launcher local, Ssh ssh) {
        Map<String, List<Launched>> byName = new LinkedHashMap<>();
        local.list().stream()
                .filter(SshCommandProcess::isTether)
                .map(tether -> new SshCommandProcess(tether, ssh))
                .forEach(member -> byName.computeIfAbsent(member.name(), _ -> new ArrayList<>())
                        .add(member));
        return byName.entrySet().stream()
                .<Launched>map(group -> new LaunchGroup(group.getKey(), group.getValue()))
                .toList();
    }

    private void check(String host, Launch launch) {
        Ssh.Answer answer = ssh.run(host, HostScript.toCheck(launch, hosts), CHECK_LIMIT);
        if (!answer.succeeded()) {
            throw new LaunchFailed("%s cannot be %s: %s."
                    .formatted(host, answer.connected() ? "used" : "reached over SSH", answer.complaint()));
        }
    }

    private Launched startOn(int node, Launch launch) {
        String host = hosts.names().get(node);
        String name = launch.name() + "." + node;
        String id = UUID.randomUUID().toString();
        List<String> command = new ArrayList<>(List.of(
                "bash",
                "-c",
                TETHER,
                "bash",
                SshCommandProcess.readingFile(launch.logFile(), name).toString()));
        command.addAll(ssh.command(host, forwarding(hosts.tunnel())));
        Launch tether = new Launch(
                name,
                command,
                Map.of(SCRIPT_VARIABLE, HostScript.toRun(launch, hosts, node, id, ssh.lease())),
                launch.workingFolder(),
                launch.logFile(),
                SshCommandProcess.labelsFor(launch, host, id, hosts.image()));
        return new SshCommandProcess(tethers.start(tether), ssh);
    }

    private static List<String> forwarding(Hosts.@Nullable Tunnel tunnel) {
        if (tunnel == null) {
            return List.of();
        }
        // At the usual level, ssh logs a line for every request that comes before the port is open.
        return List.of(
                "-oLogLevel=ERROR",
                "-oExitOnForwardFailure=yes",
                "-L",
                "127.0.0.1:" + tunnel.portHere() + ":127.0.0.1:" + tunnel.portThere());
    }
}
