package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.processes.Neighbours;
import dev.tadka.telemetry.processes.ProcFiles;
import dev.tadka.telemetry.processes.ProcessReading;
import dev.tadka.telemetry.processes.ProcessReading.Io;
import dev.tadka.telemetry.processes.ProcessReading.ThreadReading;
import dev.tadka.telemetry.processes.ThreadActivity;
import dev.tadka.telemetry.processes.WatchedTree;
import dev.tadka.telemetry.sources.Cgroup;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.MachineReading;
import java.net.InetAddress;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What the process trees of a phase have used, sample by sample. */
final class WatchedWork {

    private static final double IDLE_CORES = 0.5;
    private static final double MORE_THAN_A_TICK = 0.015;
    private static final int MOST_SAMPLES = 4 * Timeline.MOST_MOMENTS;
    /** A tree can have thousands of processes, in one or two cgroups. */
    private static final int MOST_ASKED_FOR_THEIR_CGROUP = 4;

    private final Host host;
    private final ProcFiles proc;
    private final Clock clock;
    private final boolean countsSelf;
    private final List<WatchedTree> trees = new ArrayList<>();
    private final ThreadActivity threads = new ThreadActivity();
    private final Neighbours neighbours = new Neighbours();
    private final Set<InetAddress> peers = new HashSet<>();
    private final Map<Long, Long> copiedSoFar = new HashMap<>();
    private final Set<Long> seenWaiting = new HashSet<>();
    private final List<WorkSample> samples = new ArrayList<>();
    private Map<Long, ProcessReading> previous = new HashMap<>();

    WatchedWork(Host host, Clock clock, boolean countsSelf, MachineReading machine) {
        this.host = host;
        this.proc = new ProcFiles(host.proc());
        this.clock = clock;
        this.countsSelf = countsSelf;
        add(ProcessHandle.current(), countsSelf);
        var none = new Moment(clock.millis(), 0, 0, 0, 0, 0, 0, null);
        samples.add(new WorkSample(
                WorkSlice.NONE, none, "", 0, "", null, machine, cgroupsOf(List.copyOf(previous.values()))));
        readNeighbours();
    }

    void watch(long pid) {
        if (trees.stream().noneMatch(tree -> tree.contains(pid))) {
            ProcessHandle.of(pid).ifPresent(process -> add(process, true));
        }
    }

    /** @param seconds since the reading before */
    void read(double seconds, MachineReading machine, @Nullable Double gpuBusy) {
        double cpuBefore = cpuSeconds();
        Io ioBefore = io().orElse(new Io(0, 0));
        List<ProcessReading> all =
                trees.stream().flatMap(tree -> tree.read().stream()).toList();
        List<ProcessReading> seen =
                all.stream().filter(process -> !process.threads().isEmpty()).toList();
        ThreadActivity.Interval interval = threads.add(threadsOf(seen), seconds);
        double cpu = cpuSeconds() - cpuBefore;
        Io io = io().orElse(ioBefore);
        // A service always holds connections to its database, so they say something only of another program.
        List<InetAddress> connected = countsSelf || cpu / seconds >= IDLE_CORES
                ? List.of()
                : seen.stream()
                        .flatMap(process -> proc.peersOf(process.pid()).stream())
                        .toList();
        peers.addAll(connected);
        var moved = new Io(io.readBytes() - ioBefore.readBytes(), io.writtenBytes() - ioBefore.writtenBytes());
        WorkSlice slice = WorkSlice.of(seconds, cpu, interval, moved, copiedByWaiters(seen), !connected.isEmpty());
        Optional<ProcessReading> leading = leading(seen);
        samples.add(new WorkSample(
                slice,
                slice.moment(clock.millis(), Runtime.getRuntime().availableProcessors(), gpuBusy),
                leading.map(ProcessReading::name).orElse(""),
                all.stream().mapToLong(ProcessReading::residentBytes).sum(),
                leading.map(ProcessReading::allowedCores).orElse(""),
                awaitedFile(seen).orElse(null),
                machine,
                cgroupsOf(seen.isEmpty() ? all : seen)));
        previous = new HashMap<>();
        remember(all);
        thin();
    }

    void readNeighbours() {
        neighbours.add(proc.uses());
    }

    /** The first is of the moment at which it began, and lasts no time. */
    List<WorkSample> samples() {
        return List.copyOf(samples);
    }

    Neighbours neighbours() {
        return neighbours;
    }

    Set<InetAddress> peers() {
        return Set.copyOf(peers);
    }

    Set<Long> storageWaiters() {
        return threads.storageWaiters();
    }

    boolean isReadable() {
        return trees.stream().anyMatch(tree -> tree.cpuSeconds().isPresent());
    }

    Optional<Io> io() {
        return trees.stream()
                .flatMap(tree -> tree.io().stream())
                .reduce((one, other) ->
                        new Io(one.readBytes() + other.readBytes(), one.writtenBytes() + other.writtenBytes()));
    }

    private double cpuSeconds() {
        return trees.stream().mapToDouble(tree -> tree.cpuSeconds().orElse(0.0)).sum();
    }

    private long copiedByWaiters(List<ProcessReading> seen) {
        long copied = 0;
        for (ProcessReading process : seen) {
            if (waitsForStorage(process)) {
                seenWaiting.add(process.pid());
            }
            if (seenWaiting.contains(process.pid())) {
                copied += Math.max(0, process.copiedBytes() - copiedSoFar.getOrDefault(process.pid(), 0L));
                copiedSoFar.put(process.pid(), process.copiedBytes());
            }
        }
        return copied;
    }

    /** Among idle ones it is the last, since a tree lists children after their parent. Ids start again, and so tell nothing. */
    private Optional<ProcessReading> leading(List<ProcessReading> seen) {
        return seen.reversed().stream()
                .max(Comparator.comparingDouble(this::cpuSinceBefore).thenComparing(WatchedWork::waitsForStorage));
    }

    /** The tick that a shell spends on starting its next program does not make it the one at work. */
    private double cpuSinceBefore(ProcessReading process) {
        ProcessReading before = previous.get(process.pid());
        double used = process.ownCpuSeconds() - (before == null ? 0 : before.ownCpuSeconds());
        return used < MORE_THAN_A_TICK ? 0 : used;
    }

    private Optional<ProcessReading.AwaitedFile> awaitedFile(List<ProcessReading> seen) {
        return seen.stream()
                .flatMap(process -> process.threads().stream()
                        .filter(ThreadReading::waitsForStorage)
                        .flatMap(thread -> proc.fileAwaitedBy(process.pid(), thread.id()).stream()))
                .findFirst();
    }

    private List<Cgroup> cgroupsOf(List<ProcessReading> processes) {
        return Cgroup.of(
                host,
                processes.reversed().stream()
                        .limit(MOST_ASKED_FOR_THEIR_CGROUP)
                        .map(ProcessReading::pid)
                        .toList());
    }

    /** Joins the two neighbours that span the least time, so that a phase of any length keeps few samples. */
    private void thin() {
        if (samples.size() > MOST_SAMPLES) {
            int shortest = IntStream.range(1, samples.size() - 1)
                    .boxed()
                    .min(Comparator.comparingDouble(
                            index -> samples.get(index).slice().seconds()
                                    + samples.get(index + 1).slice().seconds()))
                    .orElseThrow();
            WorkSample later = samples.remove(shortest + 1);
            samples.set(shortest, samples.get(shortest).followedBy(later));
        }
    }

    private void add(ProcessHandle root, boolean countsRoot) {
        WatchedTree tree = new WatchedTree(root, countsRoot, proc);
        List<ProcessReading> seen = tree.read();
        threads.include(threadsOf(seen));
        seen.forEach(process -> copiedSoFar.put(process.pid(), process.copiedBytes()));
        remember(seen);
        trees.add(tree);
    }

    private void remember(List<ProcessReading> seen) {
        for (ProcessReading process : seen) {
            previous.put(process.pid(), process);
            neighbours.leaveOut(process.pid());
        }
    }

    private static boolean waitsForStorage(ProcessReading process) {
        return process.threads().stream().anyMatch(ThreadReading::waitsForStorage);
    }

    private static List<ThreadReading> threadsOf(List<ProcessReading> processes) {
        return processes.stream().flatMap(process -> process.threads().stream()).toList();
    }
}
