package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.Signal.CORES;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_LOSS;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_PAUSED;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_MEMORY_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.IO_PRESSURE;
import static dev.tadka.telemetry.diagnosis.Signal.LINK_USED;
import static dev.tadka.telemetry.diagnosis.Signal.LUSTRE_WINDOW;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_AVAILABLE;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_PRESSURE;
import static dev.tadka.telemetry.diagnosis.Signal.PAGE_CACHE;

import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.sources.LustreTargets;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Network;
import dev.tadka.telemetry.sources.NvidiaSmi;
import dev.tadka.telemetry.sources.Pressure;
import dev.tadka.telemetry.sources.Processors;
import dev.tadka.telemetry.sources.Roce;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a whole machine did over a series of readings: counters by their ends, gauges by all that were taken. */
public final class MachineActivity {
    private final MachineReading first;
    private final Map<Signal, DoubleSummaryStatistics> gauges = new EnumMap<>(Signal.class);
    private MachineReading last;

    public MachineActivity(MachineReading first) {
        this.first = first;
        this.last = first;
    }

    public void add(MachineReading reading) {
        last = reading;
        reading.memory().optional().ifPresent(memory -> {
            gauge(MEMORY_AVAILABLE, (double) memory.availableBytes() / memory.totalBytes());
            gauge(PAGE_CACHE, (double) memory.pageCacheBytes());
        });
        gauge(GPU_BUSY, gpuShare(NvidiaSmi.Gpu::busyPercent));
        gauge(GPU_MEMORY_BUSY, gpuShare(NvidiaSmi.Gpu::memoryBusyPercent));
        for (LustreTargets.Target target : reading.lustre().optional().orElse(List.of())) {
            if (target.window() != null) {
                gauge(LUSTRE_WINDOW, (double) target.inFlight() / target.window());
            }
        }
    }

    /** In the latest reading. */
    public @Nullable Double gpuBusy() {
        return gpuShare(NvidiaSmi.Gpu::busyPercent);
    }

    public List<String> problems() {
        return last.problems();
    }

    /** The cores of the whole machine, for a machine on which no one process is watched. */
    public Signals processors(double seconds) {
        return new Signals()
                .set(
                        CORES,
                        last.processors()
                                .optional()
                                .map(all -> (double) all.cores())
                                .orElse(Double.NaN))
                .set(CORES_BUSY, Change.of(first.processors(), last.processors(), Processors::busySeconds) / seconds);
    }

    public Signals signals(double seconds, Ceilings ceilings) {
        Signals signals = new StorageActivity(first, last, seconds)
                .signals(ceilings)
                .set(IO_PRESSURE, Change.of(first.pressure(), last.pressure(), Pressure::ioSeconds) / seconds)
                .set(MEMORY_PRESSURE, Change.of(first.pressure(), last.pressure(), Pressure::memorySeconds) / seconds);
        gauges.forEach(
                (signal, seen) -> signals.set(signal, signal == MEMORY_AVAILABLE ? seen.getMin() : seen.getAverage()));
        List<Change<Roce.Port>> ports = Change.each(first.roce(), last.roce(), Roce.Port::name);
        Stream.concat(
                        Change.each(first.network(), last.network(), Network.Link::name).stream()
                                .map(link ->
                                        Math.max(link.in(Network.Link::sentBytes), link.in(Network.Link::receivedBytes))
                                                / Objects.requireNonNullElse(
                                                        link.after().linkBytesPerSecond(), Double.NaN)),
                        ports.stream()
                                .map(port -> Math.max(port.in(Roce.Port::sentBytes), port.in(Roce.Port::receivedBytes))
                                        / port.after().linkBytesPerSecond()))
                .filter(Double::isFinite)
                .max(Double::compare)
                .ifPresent(full -> signals.set(LINK_USED, full / seconds));
        double lost = Stream.of(
                        Change.sum(ports, Roce.Port::drops),
                        Change.sum(ports, Roce.Port::sequenceErrors),
                        Change.sum(ports, Roce.Port::timeouts))
                .filter(Double::isFinite)
                .reduce(Double::sum)
                .orElse(Double.NaN);
        return signals.set(FABRIC_LOSS, lost / seconds)
                .set(FABRIC_PAUSED, Change.sum(ports, Roce.Port::pausedMicros) / 1e6 / seconds);
    }

    private @Nullable Double gpuShare(Function<NvidiaSmi.Gpu, @Nullable Double> percent) {
        return last.gpus().optional().orElse(List.of()).stream()
                .flatMap(gpu -> Stream.ofNullable(percent.apply(gpu)))
                .max(Double::compare)
                .map(busiest -> busiest / 100)
                .orElse(null);
    }

    private void gauge(Signal signal, @Nullable Double value) {
        if (value != null) {
            gauges.computeIfAbsent(signal, _ -> new DoubleSummaryStatistics()).accept(value);
        }
    }
}
