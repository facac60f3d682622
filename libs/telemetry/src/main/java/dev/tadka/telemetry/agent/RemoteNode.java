package dev.tadka.telemetry.agent;

import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ThreadActivity;
import dev.tadka.telemetry.sources.Smart;
import dev.tadka.telemetry.sources.SourceReading;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** What one agent's machine did during a phase. An agent that fails costs the phase only its figures. */
public final class RemoteNode {
    private static final Duration PATIENCE = Duration.ofSeconds(3);
    private static final HttpClient HTTP = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(PATIENCE)
            .build();
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .build();

    private final URI address;
    private final MeasurementKey key;
    private final ThreadActivity threads = new ThreadActivity();
    private @Nullable MachineActivity machine;
    private @Nullable NodeReading last;
    private double seconds;
    private double busiestSeconds;
    private double queuedSeconds;
    private double storageSeconds;
    private @Nullable String failure;

    public RemoteNode(URI address, MeasurementKey key) {
        this.address = address;
        this.key = key;
    }

    public String name() {
        return String.valueOf(address.getHost());
    }

    /** The health logs of its drives. */
    public SourceReading<List<Smart.Drive>> drives() {
        return get(AgentServer.DRIVES)
                .thenApply(response -> JSON.readValue(
                        response.statusCode() == 200 ? response.body() : new byte[0],
                        new TypeReference<SourceReading<List<Smart.Drive>>>() {}))
                .exceptionally(_ -> new SourceReading<>(SourceReading.State.FAILED, null, "its agent gave no answer"))
                .join();
    }

    private CompletableFuture<HttpResponse<byte[]>> get(String route) {
        HttpRequest request = HttpRequest.newBuilder(address.resolve(route))
                .header("Authorization", "Bearer " + key.text())
                .build();
        return HTTP.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray())
                .orTimeout(PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
    }

    public CompletableFuture<Void> read() {
        return get(AgentServer.READINGS)
                .thenAccept(response -> {
                    if (response.statusCode() == 200) {
                        add(JSON.readValue(response.body(), NodeReading.class));
                    } else {
                        fail(
                                response.statusCode() == 401
                                        ? "it refused our key; start this release's agent there with the key from ./tadka measurement-key"
                                        : "it answered " + response.statusCode());
                    }
                })
                .exceptionally(_ -> {
                    fail("it gave no reading");
                    return null;
                });
    }

    /** Empty until it has answered twice. */
    public synchronized Optional<Signals> signals() {
        return machine == null || last == null || seconds <= 0
                ? Optional.empty()
                : Optional.of(machine.signals(seconds, last.ceilings())
                        .setAll(machine.processors(seconds))
                        .set(Signal.BUSIEST_THREAD, busiestSeconds / seconds)
                        .set(Signal.CORES_QUEUED, queuedSeconds / seconds)
                        .set(Signal.STORAGE_WAIT, storageSeconds / seconds));
    }

    public synchronized List<String> problems() {
        return Stream.concat(Stream.ofNullable(failure), machine == null ? Stream.empty() : machine.problems().stream())
                .map(problem -> "agent " + address + ": " + problem)
                .toList();
    }

    private synchronized void add(NodeReading reading) {
        if (machine == null || last == null) {
            machine = new MachineActivity(reading.machine());
            threads.include(reading.threads());
        } else {
            double interval = Math.max(0, reading.clockSeconds() - last.clockSeconds());
            seconds += interval;
            machine.add(reading.machine());
            ThreadActivity.Interval added = threads.add(reading.threads(), interval);
            busiestSeconds += added.busiestSeconds();
            queuedSeconds += added.queuedSeconds();
            storageSeconds += added.storageSeconds();
        }
        last = reading;
    }

    private synchronized void fail(String cause) {
        failure = cause;
    }
}
