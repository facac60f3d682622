package dev.tadka.telemetry.measuring;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.QualityLimit;
import dev.tadka.telemetry.agent.Agents;
import dev.tadka.telemetry.agent.RemoteNode;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.calibration.FolderCeiling;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ProcFiles;
import dev.tadka.telemetry.processes.WaitTimer;
import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.MachineReading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A phase of work being measured: counters are read at both its edges, and on a timer between them. Closing it hands
 * its profile on. The counters are the whole process's, so phases that overlap in one process see each other's work.
 */
public final class Phase implements AutoCloseable {
    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 1000;
    // The machine's counters need only the edges. Its gauges can cost a run of nvidia-smi, so they are read seldom.
    private static final Duration MACHINE_PAUSE = Duration.ofSeconds(5);

    /** The share of one core that sampling may take. */
    private static final double BUDGET = 0.016;

    /** The same where single waits are timed too. */
    private static final double BUDGET_IN_DETAIL = 0.013;

    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    private static final AtomicBoolean WARMED_UP = new AtomicBoolean();

    private final String name;
    private final Host host;
    private final Path home;
    private final Consumer<PhaseProfile> whenEnded;
    private final List<RemoteNode> nodes;
    private final MachineActivity machine;
    private final WatchedWork work;
    private final WorkElsewhere elsewhere;
    private final Signals noted = new Signals();
    private final List<QualityLimit> qualityLimits = new ArrayList<>();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long startedNanos;
    private long sampledNanos;
    private double samplingSeconds = Double.NaN;
    private @Nullable List<URI> backends;
    private @Nullable WaitTimer waits;
    private boolean probes;

    private MachineReading latest;
    private Supplier<OptionalLong> awaited = OptionalLong::empty;

    private Phase(
            String name,
            Host host,
            Clock clock,
            Path home,
            Agents agents,
            boolean countsSelf,
            Consumer<PhaseProfile> whenEnded) {
        this.name = name;
        this.host = host;
        this.home = home;
        this.whenEnded = whenEnded;
        this.elsewhere = new WorkElsewhere(clock);
        this.nodes = agents.addresses().stream()
                .map(address -> new RemoteNode(address, agents.key().get()))
                .toList();
        readAll(nodes);
        this.latest = MachineReading.of(host);
        this.machine = new MachineActivity(latest);

        // In a new JVM the first reading loads the code, which would take the budget of several seconds.
        if (!WARMED_UP.getAndSet(true)) {
            new WatchedWork(host, clock, true, latest).read(1, latest, null);
        }
        latest = latest.withCoresAndDrivesOf(host);
        this.work = new WatchedWork(host, clock, countsSelf, latest);
        this.startedNanos = System.nanoTime();
        this.sampledNanos = startedNanos;
    }

    /** Measures this process and all that it starts. */
    public static Phase ofThisProcess(String name, Path home, Agents agents, Consumer<PhaseProfile> whenEnded) {
        return start(name, Host.fromEnvironment(), Clock.systemUTC(), home, agents, true, whenEnded);
    }

    /** Measures what this process starts, and leaves out its own CPU time and memory. */
    public static Phase ofChildren(String name, Path home, Agents agents, Consumer<PhaseProfile> whenEnded) {
        return start(name, Host.fromEnvironment(), Clock.systemUTC(), home, agents, false, whenEnded);
    }

    static Phase start(
            String name,
            Host host,
            Clock clock,
            Path home,
            Agents agents,
            boolean countsSelf,
            Consumer<PhaseProfile> whenEnded) {
        Phase phase = new Phase(name, host, clock, home, agents, countsSelf, whenEnded);
        Thread.ofPlatform().daemon().name("phase-sampler").start(phase::sampleUntilEnded);
        return phase;
    }

    /** Counts another process tree from now on, such as a model server or an adopted trainer. */
    public synchronized Phase watch(long pid) {
        work.watch(pid);
        return this;
    }

    /** Counts a process that is yet to be started, from the first reading at which it has an id. */
    public synchronized Phase watchOnceStarted(Supplier<OptionalLong> pid) {
        awaited = pid;
        return this;
    }

    /** Takes the phase's figures from samplers on other machines, given by the file that each one's readings go to. */
    public Phase watchElsewhere(Supplier<Map<String, Path>> readingFiles) {
        elsewhere.watch(readingFiles);
        return this;
    }

    /** Says that these servers, which are not watched, do this phase's work, so that idle time is put down to them. */
    public synchronized Phase waitsOnBackend(List<URI> endpoints) {
        backends = Stream.concat(requireNonNullElse(backends, List.<URI>of()).stream(), endpoints.stream())
                .toList();
        return this;
    }

    /** For a command that nothing is known of: cuts it into phases by what it did, and times its single waits. */
    public synchronized Phase inDetail() {
        waits = new WaitTimer(new ProcFiles(host.proc()), this::storageWaiters);
        return this;
    }

    /** Once the work has ended, loads an uncalibrated network or FUSE mount that it waited for, to learn its ceiling. */
    public synchronized Phase probingMounts() {
        probes = true;
        return this;
    }

    /** Says that the phase reads or writes these files and folders whole, as they are now. */
    public Phase moved(List<Path> paths) {
        try {
            return note(Signal.STORAGE_BYTES, (double) sizeOf(paths));
        } catch (IOException | UncheckedIOException unreadable) {
            // A figure that cannot be had must not cost the work.
            return this;
        }
    }

    public static long sizeOf(List<Path> paths) throws IOException {
        long bytes = 0;
        for (Path path : paths) {
            try (Stream<Path> tree = Files.walk(path.toRealPath())) {
                bytes += tree.filter(Files::isRegularFile)
                        .mapToLong(file -> file.toFile().length())
                        .sum();
            }
        }
        return bytes;
    }

    /** Adds what only the caller can know, such as an engine's token rate or the outcome of an experiment. */
    public synchronized Phase note(Signal signal, double value) {
        noted.set(signal, value);
        return this;
    }

    public synchronized Phase note(QualityLimit limit) {
        qualityLimits.add(limit);
        return this;
    }

    @Override
    public void close() {
        List<PhaseProfile> profiles;
        synchronized (this) {
            if (ended.getCount() == 0) {
                return;
            }
            sample(latest.withCoresAndDrivesOf(host));
            ended.countDown();
            work.readNeighbours();
            machine.add(MachineReading.of(host));
            readAll(nodes);
            elsewhere.read();
            profiles = profiles((sampledNanos - startedNanos) / 1e9);
        }
        profiles.forEach(whenEnded);
    }

    private List<PhaseProfile> profiles(double seconds) {
        Ceilings ceilings = Ceilings.loadOrNone(home);

        List<Signals> ofAgents =
                nodes.stream().flatMap(node -> node.signals().stream()).toList();
        List<String> ofNodes =
                nodes.stream().flatMap(node -> node.problems().stream()).toList();
        if (elsewhere.isInUse()) {
            return List.of(elsewhere.profile(
                    new PhaseReport(name, seconds, ofNodes, qualityLimits), noted, ofAgents, ceilings));
        }
        Signals whole = machine.signals(seconds, ceilings)
                .setAll(PhaseReport.ofNeighbours(work.neighbours(), seconds))
                .set(Signal.SAMPLING, (samplingSeconds + (waits == null ? 0 : waits.cpuSeconds())) / seconds);
        if (noted.has(Signal.PASSES) && ceilings.memoryBytesPerSecond() != null) {
            whole.set(Signal.MEMORY_BANDWIDTH, ceilings.memoryBytesPerSecond());
        }
        Map<String, Optional<FolderCeiling>> probed = new HashMap<>();
        var local = new LocalWork(
                host,
                work,
                whole,
                ceilings,
                (mount, folder) -> ceilings.ofMount(mount.mountPoint())
                        .or(() -> probes
                                ? probed.computeIfAbsent(mount.mountPoint(), _ -> FolderCeiling.glance(folder))
                                : Optional.empty()));
        var judge = new LocalVerdicts(local, noted, nodes, backends == null ? null : AwaitedServers.at(backends));
        var report = new PhaseReport(
                name,
                seconds,
                Stream.concat(machine.problems().stream(), ofNodes.stream()).toList(),
                qualityLimits);
        if (waits == null) {
            return List.of(judge.whole(report));
        }
        waits.close();
        return judge.split(report, waits.tail());
    }

    private synchronized Set<Long> storageWaiters() {
        return work.storageWaiters();
    }

    // Often at first, so that a short phase has readings; seldom later, so that a long one costs little.
    private void sampleUntilEnded() {
        try {
            long planned = FIRST_PAUSE_MILLIS;
            long pause = planned;
            long machineDue = startedNanos + MACHINE_PAUSE.toNanos() / 5;
            while (!ended.await(pause, TimeUnit.MILLISECONDS)) {
                MachineReading reading = null;
                if (System.nanoTime() - machineDue >= 0) {
                    reading = MachineReading.of(host);
                    readAll(nodes);
                    elsewhere.read();
                    machineDue = System.nanoTime() + MACHINE_PAUSE.toNanos();
                }
                sampleOnTimer(reading);
                planned = Math.min(LONGEST_PAUSE_MILLIS, planned + planned / 24);
                // A tree of a thousand threads is dear to read, so it is read less often.
                long earned =
                        Math.round(ownCpuSeconds() / budget() * 1e3) - (System.nanoTime() - startedNanos) / 1_000_000;
                pause = Math.max(planned, earned);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized double budget() {
        return waits == null ? BUDGET : BUDGET_IN_DETAIL;
    }

    private synchronized void sampleOnTimer(@Nullable MachineReading reading) {
        if (ended.getCount() > 0) {
            if (reading != null) {
                machine.add(reading);
                work.readNeighbours();
                latest = reading;
            }
            sample(reading == null && waits != null ? latest.withCoresAndDrivesOf(host) : latest);
            samplingSeconds = ownCpuSeconds();
        }
    }

    private static double ownCpuSeconds() {
        return THREADS.getCurrentThreadCpuTime() / 1e9;
    }

    private void sample(MachineReading reading) {
        long now = Math.max(System.nanoTime(), sampledNanos + 1);
        work.read((now - sampledNanos) / 1e9, reading, machine.gpuBusy());
        sampledNanos = now;
        awaited.get().ifPresent(work::watch);
    }

    private static void readAll(List<RemoteNode> nodes) {
        nodes.stream().map(RemoteNode::read).toList().forEach(CompletableFuture::join);
    }
}
