package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.diagnosis.CgroupActivity;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.Neighbours;
import dev.tadka.telemetry.processes.ProcessReading.Io;
import dev.tadka.telemetry.processes.ThreadActivity;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a launch did on one host or in one pod during a phase, by its sampler's readings. */
final class SampledNode {

    private static final double LARGEST_DRIFT_SECONDS = 30;

    private final String name;
    private final ThreadActivity threads = new ThreadActivity();
    private List<Moment> moments = new ArrayList<>();
    private @Nullable MachineActivity machine;
    private @Nullable SamplerReading last;
    private long lastEpochMillis;
    private final CgroupActivity cgroups = new CgroupActivity();
    private final Neighbours neighbours = new Neighbours();
    private final Set<String> allowedCores = new HashSet<>();
    private WorkSlice work = WorkSlice.NONE;
    private long peakMemoryBytes;

    SampledNode(String name) {
        this.name = name;
    }

    void add(SamplerReading now, long epochMillis) {
        SamplerReading before = last;
        double secondsHere = (epochMillis - lastEpochMillis) / 1e3;
        last = now;
        lastEpochMillis = epochMillis;
        peakMemoryBytes = Math.max(peakMemoryBytes, now.residentBytes());
        cgroups.add(now.cgroups());
        now.processes().stream()
                .map(process -> process.allowedCores())
                .filter(list -> !list.isEmpty())
                .forEach(allowedCores::add);
        neighbours.add(now.uses());
        now.processes().forEach(process -> neighbours.leaveOut(process.pid()));
        // A pod's name can pass to another machine, whose counters and clock have nothing to do with the first's.
        if (machine == null
                || before == null
                || Math.abs(now.clockSeconds() - before.clockSeconds() - secondsHere) > LARGEST_DRIFT_SECONDS) {
            machine = new MachineActivity(now.machine());
            threads.include(now.threads());
            return;
        }
        double interval = now.clockSeconds() - before.clockSeconds();
        if (interval <= 0) {
            return;
        }
        machine.add(now.machine());

        // The sums fall when a server is restarted.
        WorkSlice slice = WorkSlice.of(
                interval,
                now.cpuSeconds() - before.cpuSeconds(),
                threads.add(now.threads(), interval),
                new Io(
                        now.bytes(Io::readBytes) - before.bytes(Io::readBytes),
                        now.bytes(Io::writtenBytes) - before.bytes(Io::writtenBytes)),
                0,
                false);
        work = work.plus(slice);
        moments.add(slice.moment(epochMillis, Double.MAX_VALUE, machine.gpuBusy()));
        moments = new ArrayList<>(Timeline.thinned(moments));
    }

    /** Empty until it has two readings. */
    Optional<Signals> signals(Ceilings ceilings) {
        double seconds = work.seconds();
        return machine == null || seconds == 0
                ? Optional.empty()
                : Optional.of(machine.signals(seconds, ceilings)
                        .setAll(work.signals(machine.processors(seconds, allowedCores)))
                        .setAll(cgroups.signals(seconds))
                        .setAll(PhaseReport.ofNeighbours(neighbours, seconds)));
    }

    List<String> problems() {
        return machine == null || work.seconds() == 0
                ? List.of(name + ": its sampler gave fewer than two readings")
                : machine.problems().stream()
                        .map(problem -> name + ": " + problem)
                        .toList();
    }

    String name() {
        return name;
    }

    WorkSlice work() {
        return work;
    }

    long peakMemoryBytes() {
        return peakMemoryBytes;
    }

    List<Moment> moments() {
        return moments;
    }
}
