package dev.tadka.testkit;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.UUID;

/** A whole service as a process of its own, for tests that end it with {@code kill -9}. */
public final class KillableService implements AutoCloseable {

    private static final Duration PATIENCE = Duration.ofMinutes(3);

    private final String database = TestDatabase.create();
    private final String token = UUID.randomUUID().toString();
    private final Class<?> application;
    private final Path home;
    private final int port;
    private Process process;

    /** Returns once it is ready. */
    public KillableService(Class<?> application, Path home) throws IOException {
        this.application = application;
        this.home = home;
        try (var free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            this.port = free.getLocalPort();
        }
        this.process = start();
    }

    public Api api() {
        return new Api(URI.create("http://127.0.0.1:" + port), token);
    }

    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    /** On the same data and the same port. */
    public void startAgain() throws IOException {
        kill();
        process = start();
    }

    @Override
    public void close() {
        kill();
    }

    private Process start() throws IOException {
        var java = new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-XX:+UseSerialGC",
                application.getName(),
                "--server.port=" + port,
                "--tadka.home=" + home,
                "--tadka.jobs.heartbeat=2s");
        java.environment()
                .putAll(Map.of(
                        "CLASSPATH", System.getProperty("java.class.path"),
                        "TADKA_TOKEN", token,
                        "TADKA_DATABASE_URL", database));
        Process started = java.redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.appendTo(
                        home.resolve("service.log").toFile()))
                .start();
        try {
            await().atMost(PATIENCE)
                    .ignoreExceptions()
                    .failFast(() -> !started.isAlive())
                    .until(() -> api().get("/actuator/health/readiness").status() == 200);
        } catch (RuntimeException notReady) {
            started.destroyForcibly();
            throw notReady;
        }
        return started;
    }
}
