package dev.tadka.telemetry.sources;

import java.nio.file.Files;
import java.util.List;
import java.util.regex.Pattern;

/** Block devices, from {@code /proc/diskstats}. Only whole, physical ones, so that no request is counted twice. */
public final class Disks {

    private static final int SECTOR_BYTES = 512;
    // Devices in memory or in a file, and the hidden paths of a multipath NVMe namespace.
    private static final Pattern NOT_A_DRIVE = Pattern.compile("(loop|z?ram|zd|dm-|md|sr)\\d+|nvme\\d+c\\d+n\\d+");

    /**
     * @param merged requests that were joined to a neighbour on the disk: the kernel's only sign of sequential access
     * @param busySeconds time with at least one request outstanding, from which iostat makes {@code %util}
     * @param requestSeconds the time that all requests took, so that its rate is the mean number in flight
     */
    public record Disk(
            String name,
            long reads,
            long readBytes,
            long writes,
            long writtenBytes,
            long merged,
            double busySeconds,
            double requestSeconds) {}

    private Disks() {}

    public static SourceReading<List<Disk>> read(Host host) {
        return SourceReading.of(() -> Text.rows(Text.of(host.proc().resolve("diskstats"))).stream()
                .filter(row -> row.size() >= 14
                        && !NOT_A_DRIVE.matcher(row.get(2)).matches()
                        && Files.exists(
                                host.sys().resolve("block").resolve(row.get(2).replace('/', '!'))))
                .map(row -> new Disk(
                        row.get(2),
                        Text.counter(row.get(3)),
                        Text.counter(row.get(5)) * SECTOR_BYTES,
                        Text.counter(row.get(7)),
                        Text.counter(row.get(9)) * SECTOR_BYTES,
                        Text.counter(row.get(4)) + Text.counter(row.get(8)),
                        Text.counter(row.get(12)) / 1e3,
                        (Text.counter(row.get(6)) + Text.counter(row.get(10))) / 1e3))
                .toList());
    }
}
