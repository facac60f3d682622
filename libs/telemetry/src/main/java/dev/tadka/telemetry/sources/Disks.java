package dev.tadka.telemetry.sources;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Block devices, from {@code /proc/diskstats}. No request is counted twice: not on a partition, nor on a mirror. */
public final class Disks {

    private static final int SECTOR_BYTES = 512;
    private static final Pattern IN_MEMORY_OR_A_FILE = Pattern.compile("(loop|z?ram|zd|sr)\\d+");
    private static final Pattern STACKED = Pattern.compile("(dm-|md|bcache|drbd)\\d+");
    private static final Pattern NVME_PATH = Pattern.compile("(nvme\\d+)c\\d+(n\\d+)");
    private static final Pattern OVER_A_NETWORK = Pattern.compile("(rbd|nbd)\\d+");
    private static final Pattern CLOUD_VOLUME =
            Pattern.compile("Elastic Block Store|PersistentDisk|nvme_card-pd|Virtual Disk");

    /**
     * @param merged requests that were joined to a neighbour on the disk: the kernel's only sign of sequential access
     * @param busySeconds time with at least one request outstanding, from which iostat makes {@code %util}
     * @param requestSeconds the time that all requests took, so that its rate is the mean number in flight
     * @param transport what lies between it and this machine, such as {@code rdma}; null for a drive of its own
     * @param members the drives below an array; empty for a drive
     */
    public record Disk(
            String name,
            long reads,
            long readBytes,
            long writes,
            long writtenBytes,
            long merged,
            double busySeconds,
            double requestSeconds,
            @Nullable String transport,
            List<String> members) {

        public Disk {
            members = List.copyOf(requireNonNullElse(members, List.of()));
        }

        public boolean isDrive() {
            return members.isEmpty();
        }

        private Disk plus(Disk path) {
            return new Disk(
                    name,
                    reads + path.reads,
                    readBytes + path.readBytes,
                    writes + path.writes,
                    writtenBytes + path.writtenBytes,
                    merged + path.merged,
                    Math.max(busySeconds, path.busySeconds),
                    requestSeconds + path.requestSeconds,
                    transport,
                    members);
        }
    }

    private Disks() {}

    /** Whole drives, and the topmost devices that span several of them. */
    public static SourceReading<List<Disk>> read(Host host) {
        return SourceReading.of(() -> {
            Path block = host.sys().resolve("block");
            Map<String, List<String>> rows = new LinkedHashMap<>();
            Text.rows(Text.of(host.proc().resolve("diskstats"))).stream()
                    .filter(row -> row.size() >= 14
                            && !IN_MEMORY_OR_A_FILE.matcher(row.get(2)).matches())
                    .filter(row -> NVME_PATH.matcher(row.get(2)).matches()
                            || Files.exists(block.resolve(row.get(2).replace('/', '!'))))
                    .forEach(row -> rows.put(row.get(2), row));
            Map<String, List<String>> below = new HashMap<>();
            rows.keySet().stream()
                    .filter(name -> STACKED.matcher(name).matches())
                    .forEach(name ->
                            below.put(name, wholeDevicesIn(block.resolve(name).resolve("slaves"), rows.keySet())));
            List<Disk> disks = new ArrayList<>();
            rows.forEach((name, row) -> {
                if (below.containsKey(name)) {
                    List<String> members =
                            drivesOf(name, below).distinct().sorted().toList();
                    if (members.size() > 1 && below.values().stream().noneMatch(lower -> lower.contains(name))) {
                        disks.add(disk(row, null, members));
                    }
                } else if (!NVME_PATH.matcher(name).matches()) {
                    disks.add(drive(name, row, rows, block));
                }
            });
            return disks;
        });
    }

    // Before Linux 6.2, the traffic of a multipath NVMe namespace is counted only on its hidden paths.
    private static Disk drive(String name, List<String> row, Map<String, List<String>> rows, Path block) {
        List<String> paths = rows.keySet().stream()
                .filter(other -> !other.equals(name)
                        && NVME_PATH.matcher(other).replaceFirst("$1$2").equals(name))
                .toList();
        Disk head = disk(
                row,
                transport(
                        name,
                        block.resolve(paths.isEmpty() ? name : paths.getFirst()).resolve("device")),
                List.of());
        return head.reads() + head.writes() > 0
                ? head
                : paths.stream()
                        .map(path -> disk(requireNonNull(rows.get(path)), null, List.of()))
                        .reduce(head, Disk::plus);
    }

    private static @Nullable String transport(String name, Path device) {
        String stated = Text.orEmpty(device.resolve("transport")).strip();
        if (OVER_A_NETWORK.matcher(name).matches()
                || CLOUD_VOLUME.matcher(Text.orEmpty(device.resolve("model"))).find()) {
            return "network";
        }
        return stated.isEmpty() || stated.equals("pcie") ? null : stated;
    }

    private static List<String> wholeDevicesIn(Path slaves, Set<String> whole) {
        return SourceReading.of(() -> Text.entries(slaves)).optional().orElse(List.of()).stream()
                .map(Text::name)
                .map(name -> whole.contains(name) ? name : name.replaceFirst("((?<=\\d)p)?\\d+$", ""))
                .toList();
    }

    private static Stream<String> drivesOf(String name, Map<String, List<String>> below) {
        List<String> lower = below.get(name);
        return lower == null ? Stream.of(name) : lower.stream().flatMap(each -> drivesOf(each, below));
    }

    private static Disk disk(List<String> row, @Nullable String transport, List<String> members) {
        return new Disk(
                row.get(2),
                Text.counter(row.get(3)),
                Text.counter(row.get(5)) * SECTOR_BYTES,
                Text.counter(row.get(7)),
                Text.counter(row.get(9)) * SECTOR_BYTES,
                Text.counter(row.get(4)) + Text.counter(row.get(8)),
                Text.counter(row.get(12)) / 1e3,
                (Text.counter(row.get(6)) + Text.counter(row.get(10))) / 1e3,
                transport,
                members);
    }
}
