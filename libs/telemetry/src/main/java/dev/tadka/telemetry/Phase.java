package dev.tadka.telemetry;

import dev.tadka.telemetry.ProcessReading.Io;
import dev.tadka.telemetry.ProcessReading.ThreadReading;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/**
 * A phase of work being measured: counters are read at both its edges, and on a timer between them. Closing it hands
 * its profile on. The counters are the whole process's, so phases that overlap in one process see each other's work.
 */
public final class Phase implements AutoCloseable {

    private static final long FIRST_PAUSE_MILLIS = 100;
    private static final long LONGEST_PAUSE_MILLIS = 1000;

    private final String name;
    private final ProcFiles proc;
    private final Consumer<PhaseProfile> whenEnded;
    private final List<WatchedTree> trees = new ArrayList<>();
    private final ThreadActivity threads = new ThreadActivity();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final long startedNanos = System.nanoTime();
    private long peakMemoryBytes;
    private boolean waitsOnBackend;

    private Phase(String name, ProcFiles proc, Consumer<PhaseProfile> whenEnded) {
        this.name = name;
        this.proc = proc;
        this.whenEnded = whenEnded;
    }

    /** Measures this process and all that it starts. */
    public static Phase ofThisProcess(String name, Consumer<PhaseProfile> whenEnded) {
        return start(name, Path.of("/proc"), true, whenEnded);
    }

    /** Measures what this process starts, and leaves out its own CPU time and memory. */
    public static Phase ofChildren(String name, Consumer<PhaseProfile> whenEnded) {
        return start(name, Path.of("/proc"), false, whenEnded);
    }

    static Phase start(String name, Path procRoot, boolean countsSelf, Consumer<PhaseProfile> whenEnded) {
        Phase phase = new Phase(name, new ProcFiles(procRoot), whenEnded);
        phase.add(ProcessHandle.current(), countsSelf);
        Thread.ofPlatform().daemon().name("phase-sampler").start(phase::sampleUntilEnded);
        return phase;
    }

    /** Counts another process tree from now on, such as a model server or an adopted trainer. */
    public synchronized Phase watch(long pid) {
        if (trees.stream().noneMatch(tree -> tree.contains(pid))) {
            ProcessHandle.of(pid).ifPresent(process -> add(process, true));
        }
        return this;
    }

    /** Says that a server which is not watched does this phase's work, so that idle time is put down to it. */
    public synchronized Phase waitsOnBackend() {
        waitsOnBackend = true;
        return this;
    }

    @Override
    public void close() {
        PhaseProfile profile;
        synchronized (this) {
            if (ended.getCount() == 0) {
                return;
            }
            sample();
            ended.countDown();
            profile = profile((System.nanoTime() - startedNanos) / 1e9);
        }
        whenEnded.accept(profile);
    }

    private synchronized void add(ProcessHandle root, boolean countsRoot) {
        WatchedTree tree = new WatchedTree(root, countsRoot, proc);
        threads.include(tree.read());
        trees.add(tree);
    }

    // Often at first, so that a short phase has readings; seldom later, so that a long one costs little.
    private void sampleUntilEnded() {
        try {
            long pause = FIRST_PAUSE_MILLIS;
            while (!ended.await(pause, TimeUnit.MILLISECONDS)) {
                sample();
                pause = Math.min(LONGEST_PAUSE_MILLIS, pause + pause / 8);
            }
        } catch (InterruptedException stopped) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void sample() {
        List<ThreadReading> seen = new ArrayList<>();
        trees.forEach(tree -> seen.addAll(tree.read()));
        threads.add(seen);
        peakMemoryBytes = Math.max(
                peakMemoryBytes,
                trees.stream().mapToLong(WatchedTree::residentBytes).sum());
    }

    private PhaseProfile profile(double seconds) {
        Optional<Double> cpu =
                trees.stream().flatMap(tree -> tree.cpuSeconds().stream()).reduce(Double::sum);
        List<Io> io = trees.stream().flatMap(tree -> tree.io().stream()).toList();
        Verdict verdict = cpu.map(cpuSeconds -> Verdict.on(new Usage(
                        seconds,
                        Runtime.getRuntime().availableProcessors(),
                        cpuSeconds,
                        threads.busiestSeconds(),
                        threads.queuedSeconds(),
                        threads.blockedShare(),
                        waitsOnBackend)))
                .orElse(Verdict.UNREADABLE);
        return new PhaseProfile(
                name,
                Figure.rounded(seconds),
                verdict.bottleneck(),
                verdict.evidence(),
                verdict.advice(),
                cpu.map(Figure::rounded).orElse(null),
                io.stream().map(Io::readBytes).reduce(Long::sum).orElse(null),
                io.stream().map(Io::writtenBytes).reduce(Long::sum).orElse(null),
                peakMemoryBytes == 0 ? null : peakMemoryBytes);
    }
}
