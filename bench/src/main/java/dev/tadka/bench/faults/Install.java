package dev.tadka.bench.faults;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.Places;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** A whole install with a home of its own, driven through {@code ./tadka} and its routes. */
final class Install implements AutoCloseable {
    static final Path ROOT = Path.of(Places.setting("TADKA_ROOT").orElse("."));
    private static final int PORTS = 10;

    private final Path home;
    private final int port = freePorts();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Thread onExit = new Thread(this::down);

    Install(Path home) {
        this.home = home;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Whatever its exit status, since a report of faults is a result too. */
    JsonNode tadka(String command, String... arguments) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(ROOT.resolve("tadka").toString(), command, "--json"));
        line.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(line).redirectError(ProcessBuilder.Redirect.DISCARD);
        builder.environment()
                .keySet()
                .removeIf(name -> name.matches("TADKA_(BIND|TOKEN|DATABASE_URL|ARTIFACTS|BACKEND_\\w+|AGENTS)"));
        builder.environment().putAll(Map.of("TADKA_HOME", home.toString(), "TADKA_PORT", Integer.toString(port)));
        Process process = builder.start();
        JsonNode result = JsonMapper.shared().readTree(process.getInputStream().readAllBytes());
        process.waitFor();
        if (result.isMissingNode() || result.path("error").isString()) {
            throw new BenchmarkFailed(
                    "./tadka " + command + " failed: " + result.path("error").asString("run it by hand to see why"));
        }
        return result;
    }

    /** By the id that this install has on record for it. */
    boolean kill(String name) throws IOException, InterruptedException {
        return tadka("status")
                .path("processes")
                .valueStream()
                .filter(part -> part.path("name").asString().equals(name)
                        && part.path("pid").isNumber())
                .flatMap(part -> ProcessHandle.of(part.path("pid").asLong()).stream())
                .anyMatch(ProcessHandle::destroyForcibly);
    }

    /** Missing while the service does not answer. */
    JsonNode get(int portOffset, String route) throws InterruptedException {
        try {
            HttpResponse<String> response = send(request(portOffset, route));
            return response.statusCode() == 200
                    ? JsonMapper.shared().readTree(response.body())
                    : MissingNode.getInstance();
        } catch (IOException down) {
            return MissingNode.getInstance();
        }
    }

    HttpResponse<String> ask(String json) throws IOException, InterruptedException {
        return send(request(0, "/recipes")
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(json)));
    }

    @Override
    public void close() {
        down();
        Runtime.getRuntime().removeShutdownHook(onExit);
        http.shutdownNow();
    }

    private void down() {
        try {
            tadka("down");
        } catch (IOException | InterruptedException e) {
            throw new BenchmarkFailed("Stop the install by hand, with TADKA_HOME=" + home + " ./tadka down");
        }
    }

    private HttpRequest.Builder request(int portOffset, String route) throws IOException {
        return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + (port + portOffset) + "/api/v1" + route))
                .timeout(Duration.ofMinutes(5))
                .header(
                        "Authorization",
                        "Bearer " + Files.readString(home.resolve("token")).strip());
    }

    private HttpResponse<String> send(HttpRequest.Builder request) throws IOException, InterruptedException {
        return http.send(request.build(), HttpResponse.BodyHandlers.ofString());
    }

    // Below the range that the kernel hands out, so that no client socket takes one meanwhile.
    private static int freePorts() {
        return IntStream.iterate(21_000, first -> first + PORTS)
                .filter(first -> IntStream.range(first, first + PORTS).allMatch(Install::isFree))
                .findFirst()
                .orElseThrow();
    }

    private static boolean isFree(int port) {
        try (var _ = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return true;
        } catch (IOException taken) {
            return false;
        }
    }
}
