package dev.tadka.bench.storage;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Programs;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.system.HostPatterns;
import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.calibration.StorageLoad.Operation;
import dev.tadka.telemetry.calibration.SustainedWrite;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.Mounts;
import dev.tadka.telemetry.sources.StorageSetting;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "storage",
        description = "The acceptance test of a folder: against your targets, and against an earlier run.",
        sortOptions = false)
public final class StorageBenchmark extends Benchmark {

    private static final List<String> OTHER_MEASURES =
            List.of("sustainedWriteGBps", "accelerators", "jobSeconds", "noisyJobSeconds");

    record Subject(
            String folder, String fileSystem, String source, long testedMebibytes, String hosts, Instant measuredAt) {}

    record Scaling(int hosts, double readGBps, double writeGBps) {}

    @Option(names = "--dir", paramLabel = "PATH", description = "Default: the artifact root.")
    Path folder = BenchmarkFolders.workRoot();

    @Option(
            names = "--seconds",
            paramLabel = "N",
            description = "For each of the eight loads, over all rounds. Default: ${DEFAULT-VALUE}.")
    int seconds = 6;

    @Option(names = "--rounds", paramLabel = "N", description = "Their spread is shown. Default: ${DEFAULT-VALUE}.")
    int rounds = 3;

    @Option(
            names = "--sustained",
            arity = "0..1",
            fallbackValue = "600",
            paramLabel = "SECONDS",
            description =
                    "Also write until the rate has settled, for at most this long (600) and half of the free space.")
    int sustainedSeconds;

    @Option(
            names = "--hosts",
            split = ",",
            paramLabel = "HOST",
            description = "Load from all of these at once, over SSH. Each needs fio and the folder.")
    List<String> hosts = new ArrayList<>();

    @Option(
            names = "--neighbour-host",
            paramLabel = "HOST",
            description = "Where the noisy neighbour runs. Default: here.")
    @Nullable
    String neighbourHost;

    @Option(
            names = "--neighbour-dir",
            paramLabel = "PATH",
            description = "Its folder, such as another tenant's. Default: the same.")
    @Nullable
    Path neighbourFolder;

    @Option(names = "--dlio", description = "Check the count of accelerators against DLIO, which is installed for it.")
    boolean withDlio;

    @Parameters(paramLabel = "JOB", description = "After --, a command to time alone and beside the neighbour.")
    List<String> job = new ArrayList<>();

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
        requireSoundOptions();
        StorageReport earlier = before == null ? null : StorageReport.in(before);
        Files.createDirectories(folder);
        Results results = new Results();
        Map<String, List<Double>> found = new LinkedHashMap<>();
        BiConsumer<String, Double> add = (name, value) ->
                found.computeIfAbsent(name, _ -> new ArrayList<>()).add(value);
        List<StorageSetting> settings = load(results, add);
        if (sustainedSeconds > 0) {
            say("Writing for up to " + sustainedSeconds + " s");
            SustainedWrite sustained = SustainedWrite.measure(folder, Duration.ofSeconds(sustainedSeconds));
            add.accept("sustainedWriteGBps", sustained.bytesPerSecond() / 1e9);
            results.note(sustained.summary());
        }
        var report = new StorageReport(
                found.entrySet().stream()
                        .map(each -> StorageReport.Measure.of(each.getKey(), each.getValue()))
                        .toList(),
                settings);
        Map<String, Double> values = report.measures().stream()
                .collect(Collectors.toMap(StorageReport.Measure::name, StorageReport.Measure::value));
        double readRate = 1e9 * requireNonNull(values.get("readGBps"));
        results.table("measures", report.measures())
                .table(
                        "keptNinetyPercentBusy",
                        Stream.of(TrainingWorkload.values())
                                .map(workload -> workload.keptBusyBy(readRate))
                                .toList())
                .table("settings", settings)
                .table("changedSettings", earlier == null ? List.of() : earlier.changedIn(report))
                .table("beforeAndAfter", earlier == null ? List.of() : earlier.comparedWith(report));
        if (withDlio) {
            say("Running DLIO");
            new DlioCheck(folder, readRate).addTo(results);
        }
        // What could not be measured is not a number, and meets no target.
        floors.forEach((name, bound) -> results.target(
                BenchmarkTarget.atLeast(name + ", at least", values.getOrDefault(name, Double.NaN), bound)));
        caps.forEach((name, bound) -> results.target(
                BenchmarkTarget.atMost(name + ", at most", values.getOrDefault(name, Double.NaN), bound)));
        return floors.isEmpty() && caps.isEmpty()
                ? results.note("Give targets with --at-least and --at-most to pass or fail it.")
                : results;
    }

    private void requireSoundOptions() {
        List<String> names = Stream.of(AcceptanceRounds.MEASURES, OTHER_MEASURES, FabricAndGpus.MEASURES)
                .flatMap(List::stream)
                .toList();
        Stream.concat(floors.keySet().stream(), caps.keySet().stream())
                .filter(name -> !names.contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new BenchmarkFailed(name + " is not a measure. They are " + String.join(", ", names) + ".");
                });
        if (seconds < 1 || rounds < 1 || mebibytes < 32 * Math.max(1, hosts.size())) {
            throw new BenchmarkFailed(
                    "--seconds and --rounds must be at least 1, and --mebibytes at least 32 for each host.");
        }
        if (!Stream.concat(hosts.stream(), Stream.ofNullable(neighbourHost))
                .allMatch(host -> host.matches(HostPatterns.HOST))) {
            throw new BenchmarkFailed("A host " + HostPatterns.NOT_A_HOST + ".");
        }
    }

    /** Returns the folder's settings. */
    private List<StorageSetting> load(Results results, BiConsumer<String, Double> add)
            throws IOException, InterruptedException {
        Host host = Host.fromEnvironment();
        long half = (long) mebibytes << 19;
        say("Loading " + folder + " for about " + (AcceptanceRounds.LOADS * seconds + 2 * rounds) + " s");
        try (var loads = new AcceptanceRounds(
                Duration.ofSeconds(seconds).dividedBy(rounds).plusMillis(1))) {
            if (hosts.isEmpty()) {
                loads.addClient(null, folder, half);
            }
            for (String name : hosts) {
                loads.addClient(name, folder, half / hosts.size());
            }
            loads.addNeighbour(neighbourHost, requireNonNullElse(neighbourFolder, folder), half);
            try (var surroundings = new FabricAndGpus(host)) {
                for (int round = 0; round < rounds; round++) {
                    Map<String, Double> measured = loads.round();
                    measured.forEach(add);
                    add.accept(
                            "accelerators",
                            TrainingWorkload.RESNET50_H100
                                    .keptBusyBy(1e9 * requireNonNull(measured.get("readGBps")))
                                    .accelerators());
                }
                surroundings.measures(results::note).forEach((name, value) -> {
                    if (job.isEmpty() || !name.startsWith("gpu")) {
                        add.accept(name, value);
                    }
                });
            }
            timeJob(loads, host, add);
            List<Scaling> scaling = new ArrayList<>();
            for (int count = 1; count < hosts.size(); count *= 2) {
                scaling.add(new Scaling(
                        count,
                        loads.gigabytesPerSecond(count, Operation.READ),
                        loads.gigabytesPerSecond(count, Operation.WRITE)));
            }
            Optional<Mounts.Mount> mount = Mounts.holding(host, folder).optional();
            results.table(
                            "subject",
                            List.of(new Subject(
                                    folder.toRealPath().toString(),
                                    mount.map(Mounts.Mount::fileSystem).orElse("unknown"),
                                    mount.map(Mounts.Mount::source).orElse("unknown"),
                                    loads.bytes() >> 20,
                                    hosts.isEmpty() ? "this machine" : String.join(",", hosts),
                                    Clock.systemUTC().instant().truncatedTo(ChronoUnit.SECONDS))))
                    .table("withFewerHosts", scaling)
                    .note(loads.method())
                    .note("These are bursts on " + Figure.bytesText((double) loads.bytes())
                            + ", which a drive's or a server's cache can hold."
                            + " Raise --mebibytes above that cache, and add --sustained.");
            return Stream.concat(
                            mount.stream().flatMap(found -> StorageSetting.ofFolder(host, found, folder).stream()),
                            StorageSetting.ofLustreServer(host).optional().stream()
                                    .flatMap(List::stream))
                    .toList();
        }
    }

    /** With a job, the GPUs' figures are those of its run beside the neighbour. */
    private void timeJob(AcceptanceRounds loads, Host host, BiConsumer<String, Double> add)
            throws IOException, InterruptedException {
        if (!job.isEmpty()) {
            add.accept("jobSeconds", jobSeconds());
            try (var during = new FabricAndGpus(host)) {
                add.accept("noisyJobSeconds", loads.besideTheNeighbour(this::jobSeconds));
                during.measures(_ -> {}).entrySet().stream()
                        .filter(each -> each.getKey().startsWith("gpu"))
                        .forEach(each -> add.accept(each.getKey(), each.getValue()));
            }
        }
    }

    private double jobSeconds() throws IOException, InterruptedException {
        try (var scratch = ScratchFolder.under(BenchmarkFolders.cache().resolve("bench"))) {
            long began = System.nanoTime();
            Programs.run(
                    "run the job", new ProcessBuilder(job), scratch.folder().resolve("job.log"));
            return (System.nanoTime() - began) / 1e9;
        }
    }
}
