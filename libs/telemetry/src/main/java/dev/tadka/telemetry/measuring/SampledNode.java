package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Figure;
import dev.tadka.telemetry.Moment;
import dev.tadka.telemetry.Timeline;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.diagnosis.MachineActivity;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.processes.ProcessReading;
import dev.tadka.telemetry.processes.ThreadActivity;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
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
    private double seconds;
    private double cpuSeconds;
    private double drivenSeconds;
    private long readBytes;
    private long writtenBytes;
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
        ThreadActivity.Interval ofThreads = threads.add(now.threads(), interval, 0);
        // The sums fall when a server is restarted.
        double cpu = Math.max(0, now.cpuSeconds() - before.cpuSeconds());
        long read = Math.max(0, now.bytes(ProcessReading.Io::readBytes) - before.bytes(ProcessReading.Io::readBytes));
        long written =
                Math.max(0, now.bytes(ProcessReading.Io::writtenBytes) - before.bytes(ProcessReading.Io::writtenBytes));
        seconds += interval;
        cpuSeconds += cpu;
        readBytes += read;
        writtenBytes += written;
        drivenSeconds += read + written > 0 ? interval : 0;
        moments.add(new Moment(
                epochMillis - Math.round(interval * 1000),
                Figure.rounded(interval),
                Figure.rounded(cpu / interval),
                Figure.rounded(Math.min(1, ofThreads.busiestSeconds() / interval)),
                Math.rint(read / interval),
                Math.rint(written / interval),
                Figure.rounded(ofThreads.storageWait()),
                machine.gpuBusy()));
        moments = new ArrayList<>(Timeline.thinned(moments));
    }

    /** Empty until it has two readings. */
    Optional<Signals> signals() {
        return machine == null || seconds == 0
                ? Optional.empty()
                : Optional.of(machine.signals(seconds, Ceilings.NONE)
                        .setAll(machine.processors(seconds))
                        .set(Signal.CORES_BUSY, cpuSeconds / seconds)
                        .set(Signal.BUSIEST_THREAD, threads.busiestThreadShare())
                        .set(Signal.CORES_QUEUED, threads.coresQueued())
                        .set(Signal.STORAGE_WAIT, threads.storageWait())
                        .set(Signal.OWN_TRAFFIC, (readBytes + writtenBytes) / seconds)
                        .set(Signal.DRIVEN, drivenSeconds / seconds));
    }

    List<String> problems() {
        return machine == null || seconds == 0
                ? List.of(name + ": its sampler gave fewer than two readings")
                : machine.problems().stream()
                        .map(problem -> name + ": " + problem)
                        .toList();
    }

    String name() {
        return name;
    }

    double cpuSeconds() {
        return cpuSeconds;
    }

    long readBytes() {
        return readBytes;
    }

    long writtenBytes() {
        return writtenBytes;
    }

    long peakMemoryBytes() {
        return peakMemoryBytes;
    }

    List<Moment> moments() {
        return moments;
    }
}
