package dev.tadka.telemetry.agent;

import dev.tadka.telemetry.sources.Disks;
import dev.tadka.telemetry.sources.LustreTargets;
import dev.tadka.telemetry.sources.MachineReading;
import dev.tadka.telemetry.sources.Memory;
import dev.tadka.telemetry.sources.Network;
import dev.tadka.telemetry.sources.Nfs;
import dev.tadka.telemetry.sources.NvidiaSmi;
import dev.tadka.telemetry.sources.Pressure;
import dev.tadka.telemetry.sources.Processors;
import dev.tadka.telemetry.sources.Roce;
import dev.tadka.telemetry.sources.Smart;
import dev.tadka.telemetry.sources.SourceReading;
import dev.tadka.telemetry.sources.Tcp;
import dev.tadka.telemetry.sources.Zfs;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that an agent reads, in Prometheus's text format. What the machine does not supply has no line. */
final class NodeMetrics {

    private final StringBuilder text = new StringBuilder();

    /** The things of one kind, such as the disks, and the label that tells them apart. */
    private final class Family<T> {

        private final String prefix;
        private final List<T> things;
        private final Function<T, String> labels;

        Family(String prefix, List<T> things, Function<T, String> labels) {
            this.prefix = prefix;
            this.things = things;
            this.labels = labels;
        }

        /** A name that ends in {@code _total} is a counter's. */
        Family<T> add(String name, Function<T, @Nullable Number> value) {
            String metric = "tadka_" + prefix + "_" + name;
            String lines = things.stream()
                    .filter(thing -> value.apply(thing) != null)
                    .map(thing -> metric + labels.apply(thing) + " " + value.apply(thing) + "\n")
                    .distinct()
                    .collect(Collectors.joining());
            if (!lines.isEmpty()) {
                text.append("# TYPE %s %s\n%s".formatted(metric, name.endsWith("_total") ? "counter" : "gauge", lines));
            }
            return this;
        }
    }

    private NodeMetrics() {}

    static String of(MachineReading machine, SourceReading<List<Smart.Drive>> drives) {
        var metrics = new NodeMetrics();
        metrics.addMachine(machine);
        metrics.addStorage(machine);
        metrics.addNetwork(machine);
        metrics.each("drive", drives, "device", Smart.Drive::device)
                .add("written_bytes_total", Smart.Drive::writtenBytes)
                .add("read_bytes_total", Smart.Drive::readBytes)
                .add("used_ratio", drive -> drive.percentUsed() / 100.0)
                .add("spare_ratio", drive -> drive.sparePercent() / 100.0)
                .add("temperature_celsius", Smart.Drive::celsius)
                .add("powered_seconds_total", drive -> drive.powerOnHours() * 3600)
                .add("media_errors_total", Smart.Drive::mediaErrors);
        metrics.one("agent", SourceReading.present(machine))
                .add("unreadable_sources", all -> all.problems().size());
        return metrics.text.toString();
    }

    private void addMachine(MachineReading machine) {
        one("cpu", machine.processors())
                .add("cores", Processors::cores)
                .add("busy_seconds_total", Processors::busySeconds)
                .add("stolen_seconds_total", Processors::stolenSeconds);
        one("memory", machine.memory())
                .add("size_bytes", Memory::totalBytes)
                .add("available_bytes", Memory::availableBytes)
                .add("page_cache_bytes", Memory::pageCacheBytes)
                .add("dirty_bytes", Memory::dirtyBytes)
                .add("swapped_in_pages_total", Memory::swappedInPages)
                .add("refaulted_pages_total", Memory::refaultedPages)
                .add("oom_kills_total", Memory::outOfMemoryKills);
        one("pressure", machine.pressure())
                .add("cpu_seconds_total", Pressure::cpuSeconds)
                .add("io_seconds_total", Pressure::ioSeconds)
                .add("memory_seconds_total", Pressure::memorySeconds);
        each("gpu", machine.gpus(), "gpu", gpu -> Integer.toString(gpu.index()))
                .add("busy_ratio", gpu -> ratio(gpu.busyPercent()))
                .add("memory_busy_ratio", gpu -> ratio(gpu.memoryBusyPercent()))
                .add("memory_used_bytes", NvidiaSmi.Gpu::memoryUsedBytes)
                .add("memory_size_bytes", NvidiaSmi.Gpu::memoryTotalBytes)
                .add("power_watts", NvidiaSmi.Gpu::watts)
                .add("power_limit_watts", NvidiaSmi.Gpu::mostWatts);
    }

    private void addStorage(MachineReading machine) {
        each("disk", machine.disks(), "device", Disks.Disk::name)
                .add("reads_total", Disks.Disk::reads)
                .add("writes_total", Disks.Disk::writes)
                .add("read_bytes_total", Disks.Disk::readBytes)
                .add("written_bytes_total", Disks.Disk::writtenBytes)
                .add("merged_total", Disks.Disk::merged)
                .add("busy_seconds_total", Disks.Disk::busySeconds)
                .add("request_seconds_total", Disks.Disk::requestSeconds);
        each("nfs", machine.nfs(), "mount", Nfs.Mount::mountPoint)
                .add("read_bytes_total", Nfs.Mount::readBytes)
                .add("written_bytes_total", Nfs.Mount::writtenBytes)
                .add("operations_total", Nfs.Mount::operations)
                .add("retransmissions_total", Nfs.Mount::retransmissions)
                .add("queued_seconds_total", Nfs.Mount::queuedSeconds)
                .add("round_trip_seconds_total", Nfs.Mount::roundTripSeconds);
        each("lustre", machine.lustre(), "target", LustreTargets.Target::name)
                .add(
                        "connected",
                        target -> target.state() == null
                                ? null
                                : Set.of("FULL", "IDLE").contains(target.state()) ? 1 : 0)
                .add("rpcs_in_flight", LustreTargets.Target::inFlight)
                .add("rpc_window", LustreTargets.Target::window)
                .add("pending_pages", LustreTargets.Target::pendingPages)
                .add("read_bytes_total", traffic(LustreTargets.Traffic::readBytes))
                .add("written_bytes_total", traffic(LustreTargets.Traffic::writtenBytes))
                .add("rpcs_total", traffic(LustreTargets.Traffic::rpcs))
                .add("rpc_seconds_total", traffic(LustreTargets.Traffic::rpcSeconds));
        one("zfs", machine.zfs())
                .add("dirty_limit_bytes", Zfs::dirtyLimitBytes)
                .add("throttled_transactions_total", Zfs::throttledTransactions);
        List<Zfs.Pool> pools = machine.zfs().optional().stream()
                .flatMap(zfs -> zfs.pools().stream())
                .filter(pool -> !pool.groups().isEmpty())
                .toList();
        new Family<>("zfs_last_group", pools, pool -> "{" + label("pool", pool.name()) + "}")
                .add("dirty_bytes", pool -> pool.groups().getLast().dirtyBytes())
                .add("written_bytes", pool -> pool.groups().getLast().writtenBytes())
                .add("sync_seconds", pool -> pool.groups().getLast().syncSeconds());
        new Family<>(
                        "storage",
                        machine.lustreSettings().optional().orElse(List.of()),
                        setting -> "{" + label("setting", setting.name()) + "," + label("target", setting.of()) + "}")
                .add("setting_bad", setting -> setting.cure() == null ? 0 : 1);
    }

    private void addNetwork(MachineReading machine) {
        each("link", machine.network(), "link", Network.Link::name)
                .add("received_bytes_total", Network.Link::receivedBytes)
                .add("sent_bytes_total", Network.Link::sentBytes)
                .add("faults_total", Network.Link::faults)
                .add("speed_bytes_per_second", Network.Link::linkBytesPerSecond);
        one("tcp", machine.tcp())
                .add("sent_segments_total", Tcp::sentSegments)
                .add("retransmitted_segments_total", Tcp::retransmittedSegments);
        each("fabric", machine.roce(), "port", Roce.Port::name)
                .add("active", port -> port.active() ? 1 : 0)
                .add("speed_bytes_per_second", Roce.Port::linkBytesPerSecond)
                .add("sent_bytes_total", Roce.Port::sentBytes)
                .add("received_bytes_total", Roce.Port::receivedBytes)
                .add("drops_total", Roce.Port::drops)
                .add("sequence_errors_total", Roce.Port::sequenceErrors)
                .add("timeouts_total", Roce.Port::timeouts)
                .add("congestion_notices_total", Roce.Port::congestionNotices)
                .add("pause_frames_total", Roce.Port::pauseFrames);
        Map<String, Long> pauses = new TreeMap<>();
        machine.roce()
                .optional()
                .orElse(List.of())
                .forEach(port -> port.pausedMicrosByCounter()
                        .forEach((counter, micros) -> pauses.put(
                                "{" + label("port", port.name()) + "," + label("queue", counter) + "}", micros)));
        new Family<>("fabric", List.copyOf(pauses.entrySet()), Map.Entry::getKey)
                .add("paused_seconds_total", pause -> pause.getValue() / 1e6);
    }

    private <T> Family<T> one(String prefix, SourceReading<T> reading) {
        return new Family<>(prefix, reading.optional().stream().toList(), _ -> "");
    }

    private <T> Family<T> each(String prefix, SourceReading<List<T>> reading, String label, Function<T, String> name) {
        return new Family<>(
                prefix, reading.optional().orElse(List.of()), thing -> "{" + label(label, name.apply(thing)) + "}");
    }

    private static String label(String name, String value) {
        return name + "=\"" + value.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + "\"";
    }

    private static Function<LustreTargets.Target, @Nullable Number> traffic(
            Function<LustreTargets.Traffic, Number> counter) {
        return target -> target.traffic().optional().map(counter).orElse(null);
    }

    private static @Nullable Double ratio(@Nullable Double percent) {
        return percent == null ? null : percent / 100;
    }
}
