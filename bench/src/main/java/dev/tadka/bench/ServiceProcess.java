package dev.tadka.bench;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.experiments.Pieces;
import dev.tadka.system.LastLines;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** A service's own jar, running on loopback with a home of its own and the benchmark's throwaway database. */
public final class ServiceProcess implements AutoCloseable {

    /** One or more calls on the service. */
    public interface ServiceCall<T> {
        T on(TadkaClient client) throws IOException, InterruptedException;
    }

    private static final Duration POLL = Duration.ofMillis(200);
    private static final int LINES_SHOWN = 20;

    private final String token = UUID.randomUUID().toString();
    private final Service service;
    private final URI uri;
    private final TadkaClient client;
    private final Path log;
    private final Process process;
    private final Thread onExit;

    private ServiceProcess(Service service, Path jars, List<String> javaOptions, Path home) throws IOException {
        this.service = service;
        String name = service.processName();
        this.uri = URI.create("http://127.0.0.1:" + Pieces.freePort());
        this.client = new TadkaClient(_ -> uri, () -> token, CallOptions.oneTry(Clock.systemUTC()));
        this.log = Files.createDirectories(home).resolve(name + ".log");
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders", "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", jar(jars, name).toString(), "--server.port=" + uri.getPort()));
        var java = new ProcessBuilder(command);
        // The operator's own install, which these variables may name, is no part of a benchmark.
        java.environment().keySet().removeIf(variable -> variable.startsWith("TADKA_"));
        java.environment().put("TADKA_HOME", home.toString());
        java.environment().put("TADKA_TOKEN", token);
        java.environment().put("TADKA_DATABASE_URL", fromLauncher("TADKA_BENCH_DATABASE_URL"));
        this.process =
                java.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        this.onExit = new Thread(process::destroyForcibly);
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Returns once it is ready. */
    public static ServiceProcess start(Service which, List<String> javaOptions, Path home)
            throws IOException, InterruptedException {
        return start(which, Path.of(fromLauncher("TADKA_BUILD")), javaOptions, home);
    }

    /** The service of another build. */
    public static ServiceProcess start(Service which, Path jars, List<String> javaOptions, Path home)
            throws IOException, InterruptedException {
        var service = new ServiceProcess(which, jars, javaOptions, home);
        long started = System.nanoTime();
        while (!service.client.of(which).isReady()) {
            if (!service.process.isAlive() || System.nanoTime() - started > BackgroundServer.LONGEST_START.toNanos()) {
                service.close();
                throw service.failure("did not start");
            }
            Thread.sleep(POLL);
        }
        return service;
    }

    public URI uri() {
        return uri;
    }

    public String token() {
        return token;
    }

    /** A refusal ends the benchmark, and shows the end of the service's log. */
    public <T> T call(ServiceCall<T> call) throws IOException, InterruptedException {
        try {
            return call.on(client);
        } catch (CallRefused refusal) {
            throw failure("refused a request (" + refusal.getMessage() + ")");
        }
    }

    /** Starts a job that must succeed, and returns its result. */
    public <R> R runJob(ServiceCall<Job<R>> start, Class<R> type) throws IOException, InterruptedException {
        Job<R> job =
                call(tadka -> tadka.of(service).jobs().await(start.on(tadka).id(), type));
        R result = job.result();
        if (job.state() != JobState.SUCCEEDED || result == null) {
            throw failure("did not finish its job (" + job.error() + ")");
        }
        return result;
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private BenchmarkFailed failure(String what) throws IOException {

        return new BenchmarkFailed(
                service.processName() + " " + what + ":\n" + LastLines.of(Files.readAllLines(log), LINES_SHOWN));
    }

    private static Path jar(Path folder, String name) throws IOException {
        try (var jars = Files.newDirectoryStream(folder, name + "-[0-9]*.jar")) {
            Iterator<Path> found = jars.iterator();
            if (!found.hasNext()) {
                throw new BenchmarkFailed(folder + " holds no jar of " + name + ".");
            }
            return found.next();
        }
    }

    private static String fromLauncher(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .orElseThrow(() -> new BenchmarkFailed("Run this through ./tadka bench, which sets " + variable + "."));
    }
}
