package dev.tadka.bench.storage;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.telemetry.calibration.LoadResult;
import dev.tadka.telemetry.calibration.StorageLoad;
import dev.tadka.telemetry.calibration.StorageLoad.Access;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;
import dev.tadka.telemetry.calibration.StorageProbe;
import dev.tadka.telemetry.sources.Host;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

@Command(
        name = "storage",
        description = "The acceptance test of a folder: against your targets, and against an earlier run.",
        sortOptions = false)
public final class StorageBenchmark extends Benchmark {
    private static final int STREAMS = 8;
    private static final int SMALL_IN_FLIGHT = 32;
    private static final int TENANT_IN_FLIGHT = 4;

    record Measure(String name, double value) {}

    record Compared(String name, double before, double after, double changePercent) {}

    @Option(names = "--dir", paramLabel = "PATH", description = "Default: the artifact root.")
    Path folder = BenchmarkFolders.workRoot();

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "For each of the six loads. Default: ${DEFAULT-VALUE}.")
    int seconds = 5;

    @Option(names = "--mebibytes", paramLabel = "N", description = "The most space to take. Default: ${DEFAULT-VALUE}.")
    int mebibytes = 2048;

    @Option(
            names = "--at-least",
            paramLabel = "MEASURE=VALUE",
            description = "A target, such as readGBps=5; may be repeated.")
    Map<String, Double> floors = new LinkedHashMap<>();

    @Option(
            names = "--at-most",
            paramLabel = "MEASURE=VALUE",
            description = "A target, such as noisyP99Millis=2; may be repeated.")
    Map<String, Double> caps = new LinkedHashMap<>();

    @Option(names = "--before", paramLabel = "FILE", description = "The output of an earlier run with --json.")
    @Nullable
    Path before;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        List<String> names = Stream.concat(
                        Stream.of(
                                "readGBps",
                                "writeGBps",
                                "readIops",
                                "writeIops",
                                "p99Millis",
                                "p999Millis",
                                "noisyP99Millis",
                                "noisyP999Millis",
                                "noisyIopsKeptPercent"),
                        FabricAndGpus.MEASURES.stream())
                .toList();
        Stream.concat(floors.keySet().stream(), caps.keySet().stream())
                .filter(name -> !names.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new BenchmarkFailed(name + " is not a measure. They are " + String.join(", ", names) + ".");
                });
        if (seconds < 1 || mebibytes < 32) {
            throw new BenchmarkFailed("--seconds must be at least 1, and --mebibytes at least 32.");
        }
        List<Measure> earlier = before == null ? List.of() : measuresIn(before);
        Results results = new Results();
        Map<String, Double> found = run(results);
        results.table(
                        "measures",
                        found.entrySet().stream()
                                .map(each -> new Measure(each.getKey(), each.getValue()))
                                .toList())
                .table(
                        "beforeAndAfter",
                        earlier.stream()
                                .filter(old -> found.containsKey(old.name()))
                                .map(old -> {
                                    double now = found.getOrDefault(old.name(), Double.NaN);
                                    return new Compared(
                                            old.name(),
                                            old.value(),
                                            now,
                                            now == old.value() ? 0 : 100 * (now / old.value() - 1));
                                })
                                .toList());
        // What could not be measured is not a number, and meets no target.
        floors.forEach((name, bound) -> results.target(
                BenchmarkTarget.atLeast(name + ", at least", found.getOrDefault(name, Double.NaN), bound)));
        caps.forEach((name, bound) -> results.target(
                BenchmarkTarget.atMost(name + ", at most", found.getOrDefault(name, Double.NaN), bound)));
        return floors.isEmpty() && caps.isEmpty()
                ? results.note("Give targets with --at-least and --at-most to pass or fail it.")
                : results;
    }

    private Map<String, Double> run(Results results) throws IOException, InterruptedException {
        Files.createDirectories(folder);
        Map<String, Double> found = new LinkedHashMap<>();
        say("Loading " + folder + " for about " + 6 * seconds + " s");
        try (StorageProbe probe = StorageProbe.open(folder, (long) mebibytes << 19);
                StorageProbe neighbour = StorageProbe.open(folder, (long) mebibytes << 19);
                FabricAndGpus surroundings = new FabricAndGpus(Host.fromEnvironment());
                ExecutorService beside = Executors.newSingleThreadExecutor()) {
            LoadResult reads = probe.run(large(Operation.READ, 0));
            found.put("readGBps", reads.bytesPerSecond() / 1e9);
            found.put("writeGBps", probe.run(large(Operation.WRITE, 0)).bytesPerSecond() / 1e9);
            found.put(
                    "readIops",
                    probe.run(small(Operation.READ, SMALL_IN_FLIGHT)).iops());
            found.put(
                    "writeIops",
                    probe.run(small(Operation.WRITE, SMALL_IN_FLIGHT)).iops());
            LoadResult alone = probe.run(small(Operation.READ, TENANT_IN_FLIGHT));
            // The neighbour starts first and ends last.
            Future<LoadResult> noise = beside.submit(() -> neighbour.run(large(Operation.WRITE, 2)));
            Thread.sleep(Duration.ofSeconds(1));
            LoadResult noisy = probe.run(small(Operation.READ, TENANT_IN_FLIGHT));
            noise.get();
            found.put("p99Millis", alone.latency().p99Millis());
            found.put("p999Millis", alone.latency().p999Millis());
            found.put("noisyP99Millis", noisy.latency().p99Millis());
            found.put("noisyP999Millis", noisy.latency().p999Millis());
            found.put("noisyIopsKeptPercent", 100 * noisy.iops() / alone.iops());
            found.putAll(surroundings.measures(results::note));
            results.note("Measured by " + reads.tool()
                    + (reads.direct()
                            ? " with direct I/O."
                            : " without direct I/O, so reads may have come from memory."));
        } catch (ExecutionException fault) {
            throw new BenchmarkFailed("The noisy neighbour failed: " + fault.getCause());
        }
        return found;
    }

    private StorageLoad large(Operation operation, int extraSeconds) {
        return new StorageLoad(
                operation,
                Access.SEQUENTIAL,
                StorageLoad.LARGE_BLOCK_BYTES,
                STREAMS,
                Duration.ofSeconds((long) seconds + extraSeconds));
    }

    private StorageLoad small(Operation operation, int inFlight) {
        return new StorageLoad(
                operation, Access.RANDOM, StorageLoad.SMALL_BLOCK_BYTES, inFlight, Duration.ofSeconds(seconds));
    }

    private static List<Measure> measuresIn(Path file) throws IOException {
        try {
            return List.of(JsonMapper.shared()
                    .treeToValue(
                            JsonMapper.shared()
                                    .readTree(Files.readAllBytes(file))
                                    .required("measures"),
                            Measure[].class));
        } catch (JacksonException other) {
            throw new BenchmarkFailed(file + " is not the output of ./tadka bench storage --json.");
        }
    }
}
