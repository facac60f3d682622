package dev.tadka.bench;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.install.Service;
import dev.tadka.contract.install.ServiceAddresses;
import dev.tadka.contract.jobs.Job;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A whole install with a home of its own, driven through {@code ./tadka} and its routes. */
public final class DisposableInstall implements AutoCloseable {
    public static final Path ROOT =
            Path.of(BenchmarkFolders.setting("TADKA_ROOT").orElse("."));
    private static final int PORTS = 10;

    private final Path checkout;
    private final Path home;
    private final int port = freePorts();
    private final Thread onExit = new Thread(this::down);

    /** @param checkout whose {@code ./tadka} runs it */
    public DisposableInstall(Path checkout, Path home) {
        this.checkout = checkout;
        this.home = home;
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    /** Whatever its exit status, since a report of faults is a result too. */
    public JsonNode tadka(String command, String... arguments) throws IOException, InterruptedException {
        List<String> line = new ArrayList<>(List.of(checkout.resolve("tadka").toString(), command, "--json"));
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
    public boolean kill(String name) throws IOException, InterruptedException {
        return tadka("status")
                .path("processes")
                .valueStream()
                .filter(part -> part.path("name").asString().equals(name)
                        && part.path("pid").isNumber())
                .flatMap(part -> ProcessHandle.of(part.path("pid").asLong()).stream())
                .anyMatch(ProcessHandle::destroyForcibly);
    }

    public TadkaClient client() {
        CallOptions options = CallOptions.oneTry(Clock.systemUTC()).within(Duration.ofMinutes(5));
        return new TadkaClient(ServiceAddresses.local("127.0.0.1", port), this::token, options);
    }

    /** Reads a route as plain JSON, which serves for any release. */
    public JsonNode get(Service service, String route) throws InterruptedException {
        var address = ServiceAddresses.local("127.0.0.1", port).of(service);
        return new ServiceConnection(service, address, this::token, CallOptions.oneTry(Clock.systemUTC()))
                .getOutsideApi("/api/v1" + route, JsonNode.class);
    }

    /** Empty while the service has none, or does not answer. */
    public Optional<Job<JsonNode>> newestJob(Service service) throws InterruptedException {
        try {
            return client().of(service).jobs().list(null, 0, 1, JsonNode.class).items().stream()
                    .findFirst();
        } catch (CallRefused down) {
            return Optional.empty();
        }
    }

    @Override
    public void close() {
        down();
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private void down() {
        try {
            tadka("down");
        } catch (IOException | InterruptedException e) {
            throw new BenchmarkFailed("Stop the install by hand, with TADKA_HOME=" + home + " ./tadka down");
        }
    }

    private String token() {
        try {
            var layout = HomeLayout.from(name -> Optional.of(home.toString()).filter(_ -> name.equals("TADKA_HOME")));
            return Files.readString(layout.tokenFile()).strip();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    // Below the range that the kernel hands out, so that no client socket takes one meanwhile.
    private static int freePorts() {
        return IntStream.iterate(21_000, first -> first + PORTS)
                .filter(first -> IntStream.range(first, first + PORTS).allMatch(DisposableInstall::isFree))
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
