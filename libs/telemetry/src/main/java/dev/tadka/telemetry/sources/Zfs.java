package dev.tadka.telemetry.sources;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * ZFS transaction groups: the layer under a Lustre target that tells a busy pool from a starved one.
 *
 * @param dirtyLimitBytes {@code zfs_dirty_data_max}, at which writers stop
 * @param throttledTransactions delayed or stopped for dirty data, in all pools of the host
 */
public record Zfs(
        List<Pool> pools,
        @Nullable Long dirtyLimitBytes,
        @Nullable Long throttledTransactions) {

    /** @param groups the last hundred or so that are complete, oldest first */
    public record Pool(String name, List<Group> groups) {}

    public record Group(long id, long dirtyBytes, long writtenBytes, double syncSeconds) {}

    public static SourceReading<Zfs> read(Host host) {
        Path root = host.proc().resolve("spl/kstat/zfs");
        return SourceReading.of(() -> {
            List<Pool> pools = new ArrayList<>();
            for (Path folder : Text.entries(root)) {
                if (Files.exists(folder.resolve("txgs"))) {
                    pools.add(new Pool(Text.name(folder), groups(Text.of(folder.resolve("txgs")))));
                }
            }
            return new Zfs(
                    pools,
                    Text.number(host.sys().resolve("module/zfs/parameters/zfs_dirty_data_max")),
                    Text.sum(
                            SourceReading.of(() -> Text.rows(Text.of(root.resolve("dmu_tx"))))
                                    .optional()
                                    .orElse(List.of())
                                    .stream()
                                    .filter(row -> row.getFirst().equals("dmu_tx_dirty_delay")
                                            || row.getFirst().equals("dmu_tx_dirty_over_max"))
                                    .map(row -> Text.counter(row.getLast()))));
        });
    }

    // Old releases put a line of numbers above the header, and order the columns differently.
    private static List<Group> groups(String txgs) {
        List<List<String>> rows =
                Text.rows(txgs).stream().dropWhile(row -> !row.contains("txg")).toList();
        if (rows.isEmpty()) {
            return List.of();
        }
        List<String> header = rows.getFirst();
        return rows.stream()
                .filter(row -> row.size() == header.size()
                        && row.get(header.indexOf("state")).equals("C"))
                .map(row -> new Group(
                        Text.counter(row.get(header.indexOf("txg"))),
                        Text.counter(row.get(header.indexOf("ndirty"))),
                        Text.counter(row.get(header.indexOf("nwritten"))),
                        Text.counter(row.get(header.indexOf("stime"))) / 1e9))
                .toList();
    }
}
