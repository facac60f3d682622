package dev.tadka.testkit;

import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Two hosts, {@code host-a} and {@code host-b}: a real {@code sshd} in each of two network namespaces, joined by one
 * link. Connections start on the first, so cutting the link cuts off the second. They share this machine's files.
 */
public final class TestHosts {

    public static final List<String> NAMES = List.of("host-a", "host-b");

    // Ranks and model servers on the hosts can reach nothing but each other.
    private static final String SET_UP = """
            set -e
            ssh-keygen -q -t ed25519 -N '' -f client
            ip netns add "$0-a"
            ip netns add "$0-b"
            ip -n "$0-a" link add link0 type veth peer name link0 netns "$0-b"
            # From OpenSSH 9.8, the refused connections of one test would lock out the next.
            penalties=$("$TADKA_SSHD" -o PerSourcePenalties=no -V 2>&1 | grep -q Bad || echo PerSourcePenalties no)
            number=0
            for host in a b; do
                number=$((number + 1))
                ip -n "$0-$host" address add "192.0.2.$number/24" dev link0
                ip -n "$0-$host" link set lo up
                ip -n "$0-$host" link set link0 up
                mkdir -p "host-$host/bin"
                ssh-keygen -q -t ed25519 -N '' -f "host-$host/key"
                echo "192.0.2.$number $(cat "host-$host/key.pub")" >>known_hosts
                echo "visitor:*:1000:1000::$PWD/host-$host:/bin/sh" >"host-$host/passwd"
                printf 'Host host-%s\\n  HostName 192.0.2.%s\\n' "$host" "$number" >>config
                printf '%s\\n' "HostKey $PWD/host-$host/key" "AuthorizedKeysFile $PWD/client.pub" 'Port 2222' \\
                    'StrictModes no' 'PidFile none' "$penalties" \\
                    "SetEnv PATH=$PWD/host-$host/bin:/usr/sbin:/usr/bin:/bin" >"host-$host/sshd_config"
                ip netns exec "$0-$host" sh -c 'mount --bind "$0/passwd" /etc/passwd &&
                    exec unshare --map-user=1000 --map-group=1000 "$TADKA_SSHD" -f "$0/sshd_config" -E "$0/log"' \\
                    "$PWD/host-$host"
            done
            sed -i 's/^[0-9.]*/[&]:2222/' known_hosts
            echo 'exec 3<>"/dev/tcp/$1/$2" || exit; cat <&3 & trap "kill $! 2>/dev/null" EXIT; exec >&-; cat >&3' >relay
            cat >>config <<END
            Host stranger
              HostName 192.0.2.2
              HostKeyAlias stranger
            Host impostor
              HostName 192.0.2.2
              HostKeyAlias [192.0.2.1]:2222
            Host *
              Port 2222
              User visitor
              IdentityFile $PWD/client
              IdentityAgent none
              UserKnownHostsFile $PWD/known_hosts
              ProxyCommand $(command -v ip) netns exec $0-a bash $PWD/relay %h %p
            END
            """;
    private static final String TEAR_DOWN = """
            for host in a b; do
                ip netns pids "$0-$host" | xargs -r kill -s KILL
                ip netns delete "$0-$host"
            done
            rm -r "$PWD"
            """;

    private static @Nullable TestHosts shared;

    private final Path folder;
    private final String namespace = "tadka-" + UUID.randomUUID().toString().substring(0, 8);

    private TestHosts() throws IOException {
        folder = Files.createTempDirectory("tadka-hosts");
        Runtime.getRuntime().addShutdownHook(new Thread(() -> succeeds(TEAR_DOWN)));
        require(SET_UP);
        await().atMost(Duration.ofMinutes(1))
                .until(() -> succeeds("ssh -F config host-a true && ssh -F config host-b true"));
    }

    /** One pair for the JVM. Skips the test where namespaces cannot be made, as without root. */
    public static synchronized TestHosts shared() {
        assumeTrue(System.getenv("TADKA_SSHD") != null, "needs root on Linux, and ./tadka test --all");
        try {
            if (shared == null) {
                shared = new TestHosts();
            }
            return shared;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The value of {@code TADKA_SSH}. It also knows {@code stranger}, with no key on record, and {@code impostor}. */
    public String ssh() {
        return "ssh -F " + folder.resolve("config");
    }

    public Path home(String host) {
        return folder.resolve(host);
    }

    /** Puts a shell script first on the host's search path. */
    public Path install(String host, String program, String script) throws IOException {
        Path file = Files.writeString(home(host).resolve("bin").resolve(program), "#!/bin/sh\n" + script);
        return Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }

    public void cutLink() {
        require("ip -n \"$0-b\" link set link0 down");
    }

    public void mendLink() {
        require("ip -n \"$0-b\" link set link0 up && ip -n \"$0-a\" neighbour flush all");
    }

    private void require(String script) {
        if (!succeeds(script)) {
            throw new IllegalStateException("A script of the test hosts failed, and printed why: " + script);
        }
    }

    private boolean succeeds(String script) {
        try {
            return new ProcessBuilder("sh", "-c", script, namespace)
                            .directory(folder.toFile())
                            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                            .redirectError(ProcessBuilder.Redirect.INHERIT)
                            .start()
                            .onExit()
                            .join()
                            .exitValue()
                    == 0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
