package dev.tadka.bench.storage;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkFolders;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.Results;
import dev.tadka.bench.ScratchFolder;
import dev.tadka.experiments.SaveTrials;
import dev.tadka.launch.LaunchFailed;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.telemetry.calibration.LoadResult;
import dev.tadka.telemetry.calibration.StorageLoad;
import dev.tadka.telemetry.calibration.StorageProbe;
import dev.tadka.telemetry.diagnosis.BottleneckVerdict;
import dev.tadka.telemetry.diagnosis.Diagnosis;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
        name = "checkpoint",
        description = "Saves and restores a real DCP state with more and more writers, beside fio.",
        sortOptions = false)
public final class CheckpointBenchmark extends Benchmark {
    private static final String SYNCHRONOUS = SaveTrials.SYNCHRONOUS;
    private static final String ASYNCHRONOUS = "asynchronous";
    private static final String PLAIN = "plain DCP";
    private static final String RESTORE = SaveTrials.RESTORE;
    // The worker's own block, and how many it keeps in flight for each file.
    private static final int BLOCK_BYTES = 4 << 20;
    private static final int BLOCKS_PER_FILE = 2;

    record Row(
            int writers,
            String operation,
            double gbPerSecond,
            double seconds,
            @Nullable Double stallSeconds,
            double scaling,
            @Nullable Double diskBusyPercent) {}

    record Peer(
            int writers,
            int inFlight,
            String tool,
            double rewriteGbPerSecond,
            @Nullable Double syncedGbPerSecond,
            @Nullable Double newFilesSyncedGbPerSecond,
            double readGbPerSecond) {}

    @Option(names = "--dir", paramLabel = "PATH", description = "Default: the artifact root.")
    Path folder = BenchmarkFolders.workRoot();

    @Option(
            names = "--local-dir",
            paramLabel = "PATH",
            description = "Also compare the stall of frequent saves with a local tier there, and without.")
    @Nullable
    Path localFolder;

    @Option(names = "--writers", split = ",", paramLabel = "N", description = "Default: 1, 2 and 4.")
    List<Integer> writerCounts = List.of(1, 2, 4);

    @Option(
            names = "--hosts",
            split = ",",
            paramLabel = "HOST",
            description = "One writer on each, over SSH. All must see the folder.")
    List<String> hosts = new ArrayList<>();

    @Option(names = "--image", description = "The container to run in on those hosts.")
    @Nullable
    String image;

    @Option(
            names = "--python",
            description = "The hosts' Python, with PyTorch. Default: as here, or python3 in a container.")
    @Nullable
    String python;

    @Option(names = "--gigabytes", paramLabel = "N", description = "The size of the state. Default: ${DEFAULT-VALUE}.")
    double gigabytes = 1.7;

    @Option(names = "--threads", paramLabel = "N", description = "Threads of each writer. Default: ${DEFAULT-VALUE}.")
    int threads = 2;

    @Option(
            names = "--rounds",
            paramLabel = "N",
            description = "The median of these is shown. Default: ${DEFAULT-VALUE}.")
    int rounds = 3;

    @Override
    protected Results measure() throws IOException, InterruptedException {
        if (!(gigabytes > 0) || threads < 1 || threads > 64 || rounds < 1) {
            throw new BenchmarkFailed("--gigabytes and --rounds must be above 0, and --threads from 1 to 64.");
        }
        if (writerCounts.stream().anyMatch(count -> Integer.bitCount(count) != 1 || count < 1 || count > 64)
                || (!hosts.isEmpty() && Collections.min(writerCounts) > hosts.size())) {
            throw new BenchmarkFailed("--writers takes powers of two up to 64, and no more than there are --hosts.");
        }
        List<Row> rows = new ArrayList<>();
        List<Peer> peers = new ArrayList<>();
        for (int writers : writerCounts) {
            if (hosts.isEmpty() || writers <= hosts.size()) {
                say("Saving with " + writers + (writers == 1 ? " writer" : " writers"));
                try (ScratchFolder scratch = ScratchFolder.under(folder)) {
                    addRows(rows, writers, save(writers, scratch.folder()));
                    peers.add(peer(writers, scratch.folder()));
                }
            }
        }
        return judge(rows, peers);
    }

    /** The best that Tadka does is held against the best that the peer does, whatever number of writers each took. */
    private Results judge(List<Row> rows, List<Peer> peers) {
        Row save = fastest(rows, SYNCHRONOUS);
        String tool = peers.getFirst().tool();
        double ofWrite = save.gbPerSecond()
                / peers.stream().mapToDouble(Peer::rewriteGbPerSecond).max().orElseThrow();
        double ofRead = fastest(rows, RESTORE).gbPerSecond()
                / peers.stream().mapToDouble(Peer::readGbPerSecond).max().orElseThrow();
        double stall = Objects.requireNonNull(
                find(rows, save.writers(), ASYNCHRONOUS).orElseThrow().stallSeconds());
        Results results = new Results()
                .table("saves", rows)
                .table("peer", peers)
                .target(BenchmarkTarget.atLeast("best save against " + tool + ", %", 100 * ofWrite, 90))
                .target(BenchmarkTarget.atLeast(
                        "best save over plain DCP",
                        save.gbPerSecond() / fastest(rows, PLAIN).gbPerSecond(),
                        1))
                .target(BenchmarkTarget.atLeast("best restore against " + tool + ", %", 100 * ofRead, 85))
                .target(BenchmarkTarget.atMost("asynchronous stall over synchronous", stall / save.seconds(), 0.2))
                .note("Tadka's saves are hashed, synced and committed, and its restore is verified; plain DCP does not"
                        + " hash. The peer runs on this machine with direct I/O, and hashes nothing.");
        peers.stream()
                .flatMap(peer -> Stream.ofNullable(peer.syncedGbPerSecond()))
                .max(Double::compare)
                .ifPresent(
                        synced -> results.note(("The target's peer does not sync, so it may end in the drive's cache."
                                        + " The best save is %.0f%% of the best fio that syncs.")
                                .formatted(100 * save.gbPerSecond() / synced)));
        if (find(rows, 1, SYNCHRONOUS).isPresent()) {
            find(rows, 2, SYNCHRONOUS).ifPresent(two -> results.note(lesson(two, ofWrite)));
        }
        return results;
    }

    private static Row fastest(List<Row> rows, String operation) {
        return rows.stream()
                .filter(row -> row.operation().equals(operation))
                .max(Comparator.comparingDouble(Row::gbPerSecond))
                .orElseThrow();
    }

    // Ranks on one machine share its cores, so there a second writer that adds nothing need not mean a full disk.
    private String lesson(Row two, double shareOfPeer) {
        if (hosts.isEmpty() && shareOfPeer < 0.8) {
            return "The folder takes more than the writers send: it is not at its ceiling, and the writers share this machine's cores and page cache.";
        }
        BottleneckVerdict verdict = new Diagnosis(
                        two.seconds(),
                        new Signals().set(Signal.STORAGE_WAIT, 1).set(Signal.MORE_WRITERS, two.scaling()),
                        false)
                .verdict();
        return "One writer's limit is " + verdict.bottleneck() + ": two moved "
                + String.format(Locale.ROOT, "%.2f", two.scaling()) + " times as much.";
    }

    private List<SaveTrials.Timing> save(int writers, Path scratch) throws IOException, InterruptedException {
        try {
            return new SaveTrials(
                            BenchmarkFolders.python(),
                            Ssh.configured(System::getenv),
                            hosts,
                            image,
                            python,
                            localFolder)
                    .run(scratch, writers, Math.round(gigabytes * 1e9), threads, rounds);
        } catch (LaunchFailed refusal) {
            throw new BenchmarkFailed(String.valueOf(refusal.getMessage()));
        }
    }

    private Peer peer(int writers, Path scratch) throws IOException, InterruptedException {
        try (StorageProbe probe = StorageProbe.open(scratch, Math.max(64L << 20, Math.round(gigabytes * 1e9)))) {
            int inFlight = Math.min(256, writers * threads * BLOCKS_PER_FILE);
            LoadResult rewrite = probe.run(load(StorageLoad.Operation.WRITE, inFlight));
            Optional<LoadResult> synced = probe.writeSynced(load(StorageLoad.Operation.WRITE, inFlight));
            LoadResult read = probe.run(load(StorageLoad.Operation.READ, inFlight));
            Optional<LoadResult> anew = probe.writeNewFilesSynced(load(StorageLoad.Operation.WRITE, inFlight));
            return new Peer(
                    writers,
                    inFlight,
                    rewrite.tool(),
                    rewrite.bytesPerSecond() / 1e9,
                    synced.map(result -> result.bytesPerSecond() / 1e9).orElse(null),
                    anew.map(result -> result.bytesPerSecond() / 1e9).orElse(null),
                    read.bytesPerSecond() / 1e9);
        }
    }

    private static StorageLoad load(StorageLoad.Operation operation, int inFlight) {
        return new StorageLoad(operation, StorageLoad.Access.SEQUENTIAL, BLOCK_BYTES, inFlight, Duration.ofSeconds(5));
    }

    private static void addRows(List<Row> rows, int writers, List<SaveTrials.Timing> timings) {
        for (String operation :
                timings.stream().map(SaveTrials.Timing::operation).distinct().toList()) {
            List<SaveTrials.Timing> all = timings.stream()
                    .filter(each -> each.operation().equals(operation))
                    .sorted(Comparator.comparingDouble(SaveTrials.Timing::seconds))
                    .toList();
            SaveTrials.Timing median = all.get(all.size() / 2);
            double rate = median.bytesPerSecond() / 1e9;
            rows.add(new Row(
                    writers,
                    operation,
                    rate,
                    median.seconds(),
                    median.stallSeconds(),
                    rate / find(rows, 1, operation).map(Row::gbPerSecond).orElse(rate),
                    Optional.ofNullable(median.diskBusy())
                            .map(share -> 100 * share)
                            .orElse(null)));
        }
    }

    private static Optional<Row> find(List<Row> rows, int writers, String operation) {
        return rows.stream()
                .filter(row -> row.writers() == writers && row.operation().equals(operation))
                .findFirst();
    }
}
