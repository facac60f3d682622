package dev.tadka.telemetry.sources;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Lustre client's view of each object storage target. The files moved between proc, sys and debugfs from release to
 * release, so each is looked for in all three.
 */
public final class LustreTargets {

    /**
     * @param state {@code FULL} when the connection is healthy
     * @param window {@code max_rpcs_in_flight}
     * @param inFlight null, like the pages, where it is forbidden: from Lustre 2.17 it lies in debugfs
     * @param traffic forbidden to all but root from Lustre 2.12, which keeps it in debugfs
     */
    public record Target(
            String name,
            @Nullable String state,
            @Nullable Long inFlight,
            @Nullable Long pendingPages,
            @Nullable Long window,
            SourceReading<Traffic> traffic) {}

    /** @param rpcSeconds the round trips of all reads and writes, added up */
    public record Traffic(long readBytes, long writtenBytes, long rpcs, double rpcSeconds) {}

    private LustreTargets() {}

    public static SourceReading<List<Target>> read(Host host) {
        List<Path> roots = List.of(
                host.proc().resolve("fs/lustre/osc"),
                host.sys().resolve("fs/lustre/osc"),
                host.sys().resolve("kernel/debug/lustre/osc"));
        return SourceReading.of(() -> {
            Set<String> names = new TreeSet<>();
            for (Path root : roots) {
                if (Files.isDirectory(root) && Files.isReadable(root)) {
                    // A metadata server has entries of its own here, which end in its name.
                    Text.entries(root).stream()
                            .map(Text::name)
                            .filter(name -> name.contains("-osc-") && !name.contains("-osc-MDT"))
                            .forEach(names::add);
                }
            }
            if (names.isEmpty()) {
                throw Text.orEmpty(host.proc().resolve("self/mountstats")).contains(" with fstype lustre")
                        ? new AccessDeniedException("the counters of the Lustre that is mounted")
                        : new NoSuchFileException("Lustre client");
            }
            List<Target> targets = new ArrayList<>();
            for (String name : names) {
                targets.add(target(
                        name, roots.stream().map(root -> root.resolve(name)).toList()));
            }
            return targets;
        });
    }

    private static Target target(String name, List<Path> folders) {
        String rpcs =
                SourceReading.of(() -> first(folders, "rpc_stats")).optional().orElse("");
        return new Target(
                name,
                SourceReading.of(() -> first(folders, "import")).optional().stream()
                        .flatMap(text -> Text.rows(text).stream())
                        .filter(row -> row.size() > 1 && row.getFirst().equals("state:"))
                        .map(row -> row.get(1))
                        .findFirst()
                        .orElse(null),
                Text.sum(Stream.of("read RPCs in flight:", "write RPCs in flight:")
                        .map(label -> Text.labelled(rpcs, label))),
                Text.sum(Stream.of("pending read pages:", "pending write pages:")
                        .map(label -> Text.labelled(rpcs, label))),
                SourceReading.of(() -> Text.counter(
                                first(folders, "max_rpcs_in_flight").strip()))
                        .value(),
                SourceReading.of(() -> traffic(first(folders, "stats"))));
    }

    // A row is NAME COUNT samples [UNIT] MIN MAX SUM, and a counter at zero has none.
    private static Traffic traffic(String stats) {
        Map<String, List<String>> rows = new HashMap<>();
        Text.rows(stats).stream().filter(row -> row.size() >= 7).forEach(row -> rows.put(row.getFirst(), row));
        return new Traffic(
                cell(rows, "read_bytes", 6),
                cell(rows, "write_bytes", 6),
                cell(rows, "ost_read", 1) + cell(rows, "ost_write", 1),
                (cell(rows, "ost_read", 6) + cell(rows, "ost_write", 6)) / 1e6);
    }

    private static long cell(Map<String, List<String>> rows, String name, int column) {
        List<String> row = rows.get(name);
        return row == null ? 0 : Text.counter(row.get(column));
    }

    private static String first(List<Path> folders, String file) throws IOException {
        // A target has all these files, so one that is not found lies in a debugfs that is closed or not mounted.
        IOException failure = new AccessDeniedException("Lustre's " + file + " in debugfs");
        for (Path folder : folders) {
            try {
                return Text.of(folder.resolve(file));
            } catch (AccessDeniedException refused) {
                failure = refused;
            } catch (NoSuchFileException elsewhere) {
                // This release keeps it under another root.
            }
        }
        throw failure;
    }
}
