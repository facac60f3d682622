package dev.tadka.bench.storage;

import dev.tadka.telemetry.sources.Host;
import dev.tadka.telemetry.sources.NvidiaSmi;
import dev.tadka.telemetry.sources.Roce;
import dev.tadka.telemetry.sources.SourceReading;
import dev.tadka.telemetry.sources.Tcp;
import java.time.Duration;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fabric and the GPUs, while a folder is under load. */
final class FabricAndGpus implements AutoCloseable {
    static final List<String> MEASURES = List.of(
            "fabricDrops",
            "fabricPauseFrames",
            "tcpRetransmissions",
            "gpuMeanPercent",
            "idlestGpuMeanPercent",
            "gpuP95Percent",
            "gpuP99Percent");

    private final Host host;
    private final SourceReading<List<Roce.Port>> portsBefore;
    private final SourceReading<Tcp> tcpBefore;
    private final List<Double> gpuBusy = new CopyOnWriteArrayList<>();
    private final Map<Integer, DoubleSummaryStatistics> busyByGpu = new ConcurrentHashMap<>();
    private final Thread sampler;

    FabricAndGpus(Host host) {
        this.host = host;
        this.portsBefore = Roce.read(host);
        this.tcpBefore = Tcp.read(host);
        this.sampler = Thread.ofPlatform().daemon().start(this::sample);
    }

    /** @param note is told what could not be measured */
    Map<String, Double> measures(Consumer<String> note) {
        Map<String, Double> found = new LinkedHashMap<>();
        SourceReading<List<Roce.Port>> portsAfter = Roce.read(host);
        Map.<String, Function<Roce.Port, @Nullable Long>>of(
                        "fabricDrops", Roce.Port::losses, "fabricPauseFrames", Roce.Port::pauseFrames)
                .forEach((name, counter) -> total(portsBefore, counter)
                        .flatMap(first -> total(portsAfter, counter).map(last -> last - first))
                        .ifPresent(added -> found.put(name, (double) added)));
        tcpBefore
                .optional()
                .ifPresent(before -> Tcp.read(host)
                        .optional()
                        .ifPresent(after -> found.put("tcpRetransmissions", (double)
                                (after.retransmittedSegments() - before.retransmittedSegments()))));
        if (portsAfter.value() == null) {
            note.accept("The fabric was not measured: " + portsAfter.reason() + ".");
        }
        double[] busy =
                gpuBusy.stream().mapToDouble(Double::doubleValue).sorted().toArray();
        if (busy.length == 0) {
            note.accept("GPU utilisation was not measured: nvidia-smi gave none.");
        } else {
            found.put("gpuMeanPercent", Arrays.stream(busy).average().orElseThrow());
            found.put(
                    "idlestGpuMeanPercent",
                    busyByGpu.values().stream()
                            .mapToDouble(DoubleSummaryStatistics::getAverage)
                            .min()
                            .orElse(Double.NaN));
            found.put("gpuP95Percent", busy[(int) Math.ceil(0.95 * busy.length) - 1]);
            found.put("gpuP99Percent", busy[(int) Math.ceil(0.99 * busy.length) - 1]);
        }
        return found;
    }

    @Override
    public void close() {
        sampler.interrupt();
    }

    private void sample() {
        try {
            while (true) {
                for (NvidiaSmi.Gpu gpu : NvidiaSmi.read(host).optional().orElse(List.of())) {
                    if (gpu.busyPercent() != null) {
                        busyByGpu
                                .computeIfAbsent(gpu.index(), _ -> new DoubleSummaryStatistics())
                                .accept(gpu.busyPercent());
                        gpuBusy.add(gpu.busyPercent());
                    }
                }
                Thread.sleep(Duration.ofMillis(500));
            }
        } catch (InterruptedException closed) {
            // The loads are over.
        }
    }

    private static Optional<Long> total(
            SourceReading<List<Roce.Port>> ports, Function<Roce.Port, @Nullable Long> counter) {
        return ports.optional().orElse(List.of()).stream()
                .flatMap(port -> Stream.ofNullable(counter.apply(port)))
                .reduce(Long::sum);
    }
}
