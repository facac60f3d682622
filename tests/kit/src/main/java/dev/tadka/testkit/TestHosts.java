package dev.tadka.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.InputStream;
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

    private static final String SET_UP = script("hosts-up.sh");
    private static final String TEAR_DOWN = script("hosts-down.sh");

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

    private static String script(String name) {
        try (InputStream script = requireNonNull(TestHosts.class.getResourceAsStream(name))) {
            return new String(script.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
