package dev.tadka.bench.storage;

import static dev.tadka.telemetry.calibration.StorageLoad.DEEP_QUEUE;
import static dev.tadka.telemetry.calibration.StorageLoad.USUAL_STREAMS;
import static dev.tadka.telemetry.calibration.StorageLoad.smallRequests;
import static dev.tadka.telemetry.calibration.StorageLoad.streams;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.telemetry.calibration.LoadResult;
import dev.tadka.telemetry.calibration.StorageLoad;
import dev.tadka.telemetry.calibration.StorageLoad.Access;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;
import dev.tadka.telemetry.calibration.StorageProbe;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Puts calibration's loads on a folder in rounds, from this machine or several at once, and beside a neighbour. */
final class AcceptanceRounds implements AutoCloseable {

    static final List<String> MEASURES = List.of(
            "readGBps",
            "writeGBps",
            "write64KiBGBps",
            "readIops",
            "writeIops",
            "deepReadIops",
            "p99Millis",
            "p999Millis",
            "noisyP99Millis",
            "noisyP999Millis",
            "noisyIopsKeptPercent");
    static final int LOADS = 8;

    private static final int SMALL_IN_FLIGHT = 32;
    private static final int TENANT_IN_FLIGHT = 4;
    private static final Duration NEIGHBOURS_LEAD = Duration.ofSeconds(1);

    /** @param host null for this machine */
    private record Client(@Nullable String host, StorageProbe probe) {}

    private final List<Client> clients = new ArrayList<>();
    private final List<Client> neighbours = new ArrayList<>();
    private final Duration each;
    private @Nullable LoadResult latest;

    AcceptanceRounds(Duration each) {
        this.each = each;
    }

    /** Each has files of its own, or they would measure the locks on shared ones. */
    void addClient(@Nullable String host, Path folder, long bytes) throws IOException {
        clients.add(new Client(host, StorageProbe.open(folder, bytes)));
    }

    void addNeighbour(@Nullable String host, Path folder, long bytes) throws IOException {
        neighbours.add(new Client(host, StorageProbe.open(folder, bytes)));
    }

    Map<String, Double> round() throws InterruptedException {
        Map<String, Double> found = new LinkedHashMap<>();
        found.put("readGBps", gigabytesPerSecond(clients.size(), Operation.READ));
        found.put("writeGBps", gigabytesPerSecond(clients.size(), Operation.WRITE));
        found.put(
                "write64KiBGBps",
                total(
                                start(
                                        clients,
                                        new StorageLoad(
                                                Operation.WRITE, Access.SEQUENTIAL, 64 << 10, USUAL_STREAMS, each)),
                                LoadResult::bytesPerSecond)
                        / 1e9);
        found.put(
                "readIops",
                total(start(clients, smallRequests(Operation.READ, SMALL_IN_FLIGHT, each)), LoadResult::iops));
        found.put(
                "writeIops",
                total(start(clients, smallRequests(Operation.WRITE, SMALL_IN_FLIGHT, each)), LoadResult::iops));
        found.put(
                "deepReadIops",
                total(start(clients, smallRequests(Operation.READ, DEEP_QUEUE, each)), LoadResult::iops));
        Callable<LoadResult> tenant =
                () -> finish(start(clients.subList(0, 1), smallRequests(Operation.READ, TENANT_IN_FLIGHT, each)))
                        .getFirst();
        LoadResult alone = call(tenant);
        LoadResult noisy = besideTheNeighbour(tenant);
        found.put("p99Millis", alone.latency().p99Millis());
        found.put("p999Millis", alone.latency().p999Millis());
        found.put("noisyP99Millis", noisy.latency().p99Millis());
        found.put("noisyP999Millis", noisy.latency().p999Millis());
        found.put("noisyIopsKeptPercent", 100 * noisy.iops() / alone.iops());
        return found;
    }

    /** Of the first so many clients together. */
    double gigabytesPerSecond(int count, Operation operation) throws InterruptedException {
        return total(
                        start(clients.subList(0, count), streams(operation, USUAL_STREAMS, each)),
                        LoadResult::bytesPerSecond)
                / 1e9;
    }

    /** The neighbour starts first and ends last. */
    <T> T besideTheNeighbour(Callable<T> work) throws InterruptedException {
        AtomicBoolean ended = new AtomicBoolean();
        FutureTask<Void> noise = new FutureTask<>(() -> {
            while (!ended.get()) {
                finish(start(
                        neighbours,
                        streams(Operation.WRITE, USUAL_STREAMS, each.plus(NEIGHBOURS_LEAD.multipliedBy(2)))));
            }
            return null;
        });
        Thread.startVirtualThread(noise);
        try {
            Thread.sleep(NEIGHBOURS_LEAD);
            return call(work);
        } finally {
            ended.set(true);
            call(noise::get);
        }
    }

    long bytes() {
        return clients.stream().mapToLong(client -> client.probe().bytes()).sum();
    }

    String method() {
        LoadResult result = requireNonNull(latest);
        return "Measured by " + result.tool()
                + (result.direct() ? " with direct I/O." : " without direct I/O, so reads may have come from memory.");
    }

    @Override
    public void close() throws IOException {
        for (Client client :
                Stream.concat(clients.stream(), neighbours.stream()).toList()) {
            client.probe().close();
        }
    }

    private static List<FutureTask<LoadResult>> start(List<Client> from, StorageLoad load) {
        List<FutureTask<LoadResult>> loads = from.stream()
                .map(client -> new FutureTask<>(() -> run(client, load)))
                .toList();
        loads.forEach(Thread::startVirtualThread);
        return loads;
    }

    private static LoadResult run(Client client, StorageLoad load) throws IOException, InterruptedException {
        String host = client.host();
        return host == null
                ? client.probe().run(load)
                : client.probe()
                        .runFrom(
                                words -> Ssh.configured(System::getenv)
                                        .run(
                                                host,
                                                words.stream().map(Ssh::quoted).collect(Collectors.joining(" ")),
                                                load.duration().plusMinutes(1))
                                        .output(),
                                load);
    }

    private List<LoadResult> finish(List<FutureTask<LoadResult>> loads) throws InterruptedException {
        List<LoadResult> results = new ArrayList<>();
        for (FutureTask<LoadResult> load : loads) {
            results.add(call(load::get));
        }
        latest = results.getFirst();
        return results;
    }

    private double total(List<FutureTask<LoadResult>> loads, ToDoubleFunction<LoadResult> rate)
            throws InterruptedException {
        return finish(loads).stream().mapToDouble(rate).sum();
    }

    private static <T> T call(Callable<T> work) throws InterruptedException {
        try {
            return work.call();
        } catch (InterruptedException | BenchmarkFailed passedOn) {
            throw passedOn;
        } catch (Exception fault) {
            throw new BenchmarkFailed("A load failed: "
                    + requireNonNullElse(fault.getCause(), fault).getMessage());
        }
    }
}
