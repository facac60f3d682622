package dev.tadka.telemetry.processes;

import dev.tadka.telemetry.processes.ProcessReading.Io;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a process and all below it have used since the first reading. The kernel adds an ended child's counters to its
 * parent's, so the sum over the tree loses nothing to children that come and go between readings.
 */
public final class WatchedTree {

    private record Totals(double cpuSeconds, @Nullable Io io) {}

    private final ProcessHandle root;
    private final boolean countsRoot;
    private final ProcFiles proc;
    private @Nullable Totals first;
    private @Nullable Totals last;

    public WatchedTree(ProcessHandle root, boolean countsRoot, ProcFiles proc) {
        this.root = root;
        this.countsRoot = countsRoot;
        this.proc = proc;
    }

    public boolean contains(long pid) {
        return root.pid() == pid || root.descendants().anyMatch(process -> process.pid() == pid);
    }

    /** Takes a reading, and returns the processes that it saw. */
    public List<ProcessReading> read() {
        ProcessReading top = root.isAlive() ? proc.read(root.pid()).orElse(null) : null;
        if (top == null) {
            return List.of();
        }
        List<ProcessReading> counted = new ArrayList<>();
        counted.add(countsRoot ? top : top.ofItsChildrenAlone());
        root.descendants().forEach(below -> proc.read(below.pid()).ifPresent(counted::add));

        List<Io> io = counted.stream()
                .map(ProcessReading::io)
                .filter(Objects::nonNull)
                .toList();
        last = new Totals(
                counted.stream()
                        .mapToDouble(each -> each.ownCpuSeconds() + each.reapedCpuSeconds())
                        .sum(),
                top.io() == null
                        ? null
                        : new Io(
                                io.stream().mapToLong(Io::readBytes).sum(),
                                io.stream().mapToLong(Io::writtenBytes).sum()));
        if (first == null) {
            first = last;
        }
        return counted;
    }

    public Optional<Double> cpuSeconds() {
        return first == null || last == null
                ? Optional.empty()
                : Optional.of(Math.max(0, last.cpuSeconds() - first.cpuSeconds()));
    }

    public Optional<Io> io() {
        Io before = first == null ? null : first.io();
        Io after = last == null ? null : last.io();
        return before == null || after == null
                ? Optional.empty()
                : Optional.of(new Io(
                        Math.max(0, after.readBytes() - before.readBytes()),
                        Math.max(0, after.writtenBytes() - before.writtenBytes())));
    }
}
