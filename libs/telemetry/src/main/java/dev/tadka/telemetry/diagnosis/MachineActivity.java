package dev.tadka.telemetry.diagnosis;

import static dev.tadka.telemetry.diagnosis.Signal.CORES;
import static dev.tadka.telemetry.diagnosis.Signal.CORES_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_LOSS;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_PAUSED;
import static dev.tadka.telemetry.diagnosis.Signal.FABRIC_PAUSING;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_BANDWIDTH;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_MEMORY_BUSY;
import static dev.tadka.telemetry.diagnosis.Signal.GPU_POWER;
import static dev.tadka.telemetry.diagnosis.Signal.IO_PRESSURE;
import static dev.tadka.telemetry.diagnosis.Signal.LINK_USED;
import static dev.tadka.telemetry.diagnosis.Signal.LUSTRE_WINDOW;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_AVAILABLE;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_PRESSURE;
import static dev.tadka.telemetry.diagnosis.Signal.MEMORY_TOTAL;
import static dev.tadka.telemetry.diagnosis.Signal.PAGE_CACHE;
import static dev.tadka.telemetry.diagnosis.Signal.STOLEN;
import static dev.tadka.telemetry.diagnosis.Signal.TCP_RESENT;

import dev.tadka.telemetry.GpuModel;
import dev.tadka.telemetry.calibration.Ceilings;
import dev.tadka.telemetry.sources.LustreTargets;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Network;
import dev.tadka.telemetry.sources.NvidiaSmi;
import dev.tadka.telemetry.sources.Pressure;
import dev.tadka.telemetry.sources.Processors;
import dev.tadka.telemetry.sources.Roce;
import dev.tadka.telemetry.sources.StorageSetting;
import dev.tadka.telemetry.sources.Tcp;
import java.util.DoubleSummaryStatistics;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a whole machine did over a series of readings: counters by their ends, gauges by all that were taken. */
public final class MachineActivity {
    // Fewer are the chatter of an idle machine, in which one lost segment is a large share.
    private static final double TCP_SEGMENTS_A_SECOND = 2000;

    private final MachineReading first;
    private final Map<Signal, DoubleSummaryStatistics> gauges = new EnumMap<>(Signal.class);
    private final PoolActivity pools = new PoolActivity();
    private MachineReading last;

    public MachineActivity(MachineReading first) {
        this.first = first;
        this.last = first;
        first.zfs().optional().ifPresent(pools::add);
    }

    public void add(MachineReading reading) {
        last = reading;
        reading.zfs().optional().ifPresent(pools::add);
        reading.memory().optional().ifPresent(memory -> {
            gauge(MEMORY_AVAILABLE, (double) memory.availableBytes() / memory.totalBytes());
            gauge(MEMORY_TOTAL, (double) memory.totalBytes());
            gauge(PAGE_CACHE, (double) memory.pageCacheBytes());
        });
        gauge(GPU_BUSY, gpuShare(NvidiaSmi.Gpu::busyPercent));
        gauge(GPU_MEMORY_BUSY, gpuShare(NvidiaSmi.Gpu::memoryBusyPercent));
        gauge(
                GPU_POWER,
                gpuShare(gpu ->
                        gpu.watts() == null || gpu.mostWatts() == null ? null : 100 * gpu.watts() / gpu.mostWatts()));
        for (LustreTargets.Target target : reading.lustre().optional().orElse(List.of())) {
            if (target.window() != null && target.inFlight() != null) {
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

    /** The cores of the whole machine. */
    public Signals processors(double seconds) {
        return new Signals()
                .set(
                        CORES,
                        last.processors()
                                .optional()
                                .map(all -> (double) all.cores())
                                .orElse(Double.NaN))
                .set(CORES_BUSY, Change.of(first.processors(), last.processors(), Processors::busySeconds) / seconds)
                .set(STOLEN, Change.of(first.processors(), last.processors(), Processors::stolenSeconds) / seconds);
    }

    /** The same, with only those cores counted as busy on which the work may run. With no list, that is all. */
    public Signals processors(double seconds, Set<String> allowedCores) {
        Signals all = processors(seconds);
        return allowedCores.isEmpty()
                ? all
                : all.set(
                        CORES_BUSY,
                        Change.of(first.processors(), last.processors(), cores -> cores.busySecondsOn(allowedCores))
                                / seconds);
    }

    public Signals drivesAndMounts(double seconds, Ceilings ceilings) {
        return new StorageActivity(first, last, seconds).signals(ceilings);
    }

    public Signals signals(double seconds, Ceilings ceilings) {
        Signals signals = drivesAndMounts(seconds, ceilings)
                .setAll(pools.signals(seconds))
                .set(GPU_BANDWIDTH, gpuBandwidth(ceilings))
                .set(Circumstance.UNREAD_GPU, last.gpus().problem("GPUs").orElse(""))
                .set(
                        Circumstance.BAD_LUSTRE_SETTINGS,
                        StorageSetting.badOnes(last.lustreSettings().optional().orElse(List.of())))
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

        double segments = Change.of(first.tcp(), last.tcp(), Tcp::sentSegments);
        if (segments / seconds >= TCP_SEGMENTS_A_SECOND) {
            signals.set(TCP_RESENT, Change.of(first.tcp(), last.tcp(), Tcp::retransmittedSegments) / segments);
        }
        return signals.set(Circumstance.ON_LUSTRE, signals.get(LUSTRE_WINDOW) > 0 ? "Lustre" : "")
                .set(FABRIC_LOSS, Change.sum(ports, Roce.Port::losses) / seconds)
                .set(FABRIC_PAUSED, longestPause(ports, "rx_") / seconds)
                .set(FABRIC_PAUSING, longestPause(ports, "tx_") / seconds);
    }

    private static double longestPause(List<Change<Roce.Port>> ports, String direction) {
        return ports.stream()
                .flatMap(port -> port.after().pausedMicrosByCounter().keySet().stream()
                        .filter(counter -> counter.startsWith(direction))
                        .map(counter -> port.in(reading ->
                                        reading.pausedMicrosByCounter().get(counter))
                                / 1e6))
                .filter(Double::isFinite)
                .max(Double::compare)
                .orElse(Double.NaN);
    }

    private double gpuBandwidth(Ceilings ceilings) {
        return last.gpus().optional().orElse(List.of()).stream()
                .findFirst()
                .flatMap(gpu -> Optional.ofNullable(ceilings.gpuBytesPerSecond())
                        .or(() -> GpuModel.named(gpu.name()).map(GpuModel::memoryBytesPerSecond)))
                .orElse(Double.NaN);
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
