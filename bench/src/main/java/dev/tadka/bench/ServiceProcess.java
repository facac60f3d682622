package dev.tadka.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A service's own jar, running on loopback with a home of its own and the benchmark's throwaway database. */
public final class ServiceProcess implements AutoCloseable {

    private static final Duration POLL = Duration.ofMillis(200);
    private static final Duration LONGEST_START = Duration.ofMinutes(3);
    private static final int LINES_SHOWN = 20;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final String token = UUID.randomUUID().toString();
    private final String name;
    private final URI uri;
    private final Path log;
    private final Process process;
    private final Thread onExit;

    private ServiceProcess(String name, List<String> javaOptions, Path home) throws IOException {
        this.name = name;
        this.uri = URI.create("http://127.0.0.1:" + Background.freePort());
        this.log = Files.createDirectories(home).resolve(name + ".log");
        var command = new ArrayList<String>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(List.of("-XX:+UseSerialGC", "-XX:+UseCompactObjectHeaders", "-XX:+ExitOnOutOfMemoryError"));
        command.addAll(javaOptions);
        command.addAll(List.of("-jar", jar(name).toString(), "--server.port=" + uri.getPort()));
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
    public static ServiceProcess start(String name, List<String> javaOptions, Path home)
            throws IOException, InterruptedException {
        var service = new ServiceProcess(name, javaOptions, home);
        long started = System.nanoTime();
        while (!service.isReady()) {
            if (!service.process.isAlive() || System.nanoTime() - started > LONGEST_START.toNanos()) {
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

    public String get(String path) throws IOException, InterruptedException {
        return send(HttpRequest.newBuilder(uri.resolve(path)));
    }

    public JsonNode send(String method, String path, Object body) throws IOException, InterruptedException {
        return JsonMapper.shared()
                .readTree(send(HttpRequest.newBuilder(uri.resolve(path))
                        .header("Content-Type", "application/json")
                        .method(
                                method,
                                HttpRequest.BodyPublishers.ofString(
                                        JsonMapper.shared().writeValueAsString(body)))));
    }

    /** Starts a job that must succeed, and returns its result. */
    public JsonNode runJob(String path, Object body) throws IOException, InterruptedException {
        JsonNode job = send("POST", path, body);
        while (job.path("finishedAt").isNull()) {
            Thread.sleep(POLL);
            job = JsonMapper.shared()
                    .readTree(get("/api/v1/jobs/" + job.path("id").asString()));
        }
        if (!job.path("state").asString().equals("succeeded")) {
            throw failure("did not finish its job (" + job.path("error").asString("") + ")");
        }
        return job.path("result");
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
        Runtime.getRuntime().removeShutdownHook(onExit);
        http.shutdownNow();
    }

    private boolean isReady() throws InterruptedException {
        try {
            HttpRequest probe = HttpRequest.newBuilder(uri.resolve("/actuator/health/readiness"))
                    .build();
            return http.send(probe, HttpResponse.BodyHandlers.discarding()).statusCode() == 200;
        } catch (IOException notListeningYet) {
            return false;
        }
    }

    private String send(HttpRequest.Builder request) throws IOException, InterruptedException {
        HttpResponse<String> response;
        try {
            response = http.send(
                    request.header("Authorization", "Bearer " + token).build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException e) {
            throw failure("stopped answering (" + e + ")");
        }
        if (response.statusCode() >= 300) {
            throw failure("refused a request (" + response.body() + ")");
        }
        return response.body();
    }

    private BenchmarkFailed failure(String what) throws IOException {
        List<String> lines = Files.readAllLines(log);
        return new BenchmarkFailed(name + " " + what + ":\n"
                + String.join("\n", lines.subList(Math.max(0, lines.size() - LINES_SHOWN), lines.size())));
    }

    private static Path jar(String name) throws IOException {
        try (var jars = Files.newDirectoryStream(Path.of(fromLauncher("TADKA_BUILD")), name + "-[0-9]*.jar")) {
            return jars.iterator().next();
        }
    }

    private static String fromLauncher(String variable) {
        return Optional.ofNullable(System.getenv(variable))
                .orElseThrow(() -> new BenchmarkFailed("Run this through ./tadka bench, which sets " + variable + "."));
    }
}
