package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ProcFiles;
import dev.tadka.telemetry.processes.ProcessReading.Io;
import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import dev.tadka.telemetry.processes.ThreadActivity;
import dev.tadka.telemetry.processes.WatchedTree;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the process trees of a phase have used, in all and over time. */
final class WatchedWork {
    private static final double IDLE_CORES = 0.5;

    private final ProcFiles proc;
    private final Clock clock;
    private final boolean countsSelf;
    private final List<WatchedTree> trees = new ArrayList<>();
    private final ThreadActivity threads = new ThreadActivity();
    private List<Moment> moments = new ArrayList<>();
    private long peakMemoryBytes;
    private double connectedSeconds;
    private double drivenSeconds;

    WatchedWork(ProcFiles proc, Clock clock, boolean countsSelf) {
        this.proc = proc;
        this.clock = clock;
        this.countsSelf = countsSelf;
        add(ProcessHandle.current(), countsSelf);
    }

    void watch(long pid) {
        if (trees.stream().noneMatch(tree -> tree.contains(pid))) {
            ProcessHandle.of(pid).ifPresent(process -> add(process, true));
        }
    }

    /** @param seconds since the reading before */
    void read(double seconds, @Nullable Double gpuBusy) {
        double cpuBefore = cpuSeconds().orElse(0.0);
        Io ioBefore = io().orElse(new Io(0, 0));
        List<ThreadReading> seen =
                trees.stream().flatMap(tree -> tree.read().stream()).toList();
        ThreadActivity.Interval interval = threads.add(seen, seconds, countsSelf ? 1 : 0);
        peakMemoryBytes = Math.max(
                peakMemoryBytes,
                trees.stream().mapToLong(WatchedTree::residentBytes).sum());
        double coresBusy = Math.max(0, cpuSeconds().orElse(0.0) - cpuBefore) / seconds;
        Io io = io().orElse(ioBefore);
        // A service always holds connections to its database, so they say something only of another program.
        if (!countsSelf && coresBusy < IDLE_CORES && trees.stream().anyMatch(WatchedTree::isConnected)) {
            connectedSeconds += seconds;
        }
        if (!io.equals(ioBefore)) {
            drivenSeconds += seconds;
        }
        moments.add(new Moment(
                clock.millis() - Math.round(seconds * 1000),
                Figure.rounded(seconds),
                Figure.rounded(Math.min(coresBusy, Runtime.getRuntime().availableProcessors())),
                Figure.rounded(Math.min(1, interval.busiestSeconds() / seconds)),
                Math.rint(Math.max(0, io.readBytes() - ioBefore.readBytes()) / seconds),
                Math.rint(Math.max(0, io.writtenBytes() - ioBefore.writtenBytes()) / seconds),
                Figure.rounded(interval.storageWait()),
                gpuBusy));
        moments = new ArrayList<>(Timeline.thinned(moments));
    }

    Signals signals(double seconds) {
        return new Signals()
                .set(Signal.CORES, Runtime.getRuntime().availableProcessors())
                .set(Signal.CORES_BUSY, cpuSeconds().orElse(Double.NaN) / seconds)
                .set(Signal.BUSIEST_THREAD, threads.busiestThreadShare())
                .set(Signal.CORES_QUEUED, threads.coresQueued())
                .set(Signal.STORAGE_WAIT, threads.storageWait())
                .set(
                        Signal.OWN_TRAFFIC,
                        io().map(io -> (io.readBytes() + io.writtenBytes()) / seconds)
                                .orElse(Double.NaN))
                .set(Signal.DRIVEN, io().isPresent() ? drivenSeconds / seconds : Double.NaN)
                .set(Signal.CONNECTED, countsSelf ? Double.NaN : connectedSeconds / seconds);
    }

    Optional<Double> cpuSeconds() {
        return trees.stream().flatMap(tree -> tree.cpuSeconds().stream()).reduce(Double::sum);
    }

    Optional<Io> io() {
        return trees.stream()
                .flatMap(tree -> tree.io().stream())
                .reduce((one, other) ->
                        new Io(one.readBytes() + other.readBytes(), one.writtenBytes() + other.writtenBytes()));
    }

    @Nullable
    Long peakMemoryBytes() {
        return peakMemoryBytes == 0 ? null : peakMemoryBytes;
    }

    List<Moment> moments() {
        return moments;
    }

    private void add(ProcessHandle root, boolean countsRoot) {
        WatchedTree tree = new WatchedTree(root, countsRoot, proc);
        threads.include(tree.read());
        trees.add(tree);
    }
}
