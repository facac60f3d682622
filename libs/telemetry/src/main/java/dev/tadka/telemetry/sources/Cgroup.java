package dev.tadka.telemetry.sources;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A control group that sets a limit: that of a process, or one above it. Of version 1 only the CPU quota is read.
 *
 * @param throttledSeconds the length of the periods in which it used up its quota
 * @param memoryLimitHits how often it had to give memory back, at {@code memory.high} or {@code memory.max}
 */
public record Cgroup(
        String name,
        @Nullable Double cpuLimitCores,
        @Nullable Double throttledSeconds,
        @Nullable Long memoryLimitBytes,
        @Nullable Long memoryLimitHits,
        @Nullable Double memoryStallSeconds,
        List<IoLimit> ioLimits) {

    private static final Map<String, String> COUNTER_OF_LIMIT =
            Map.of("rbps", "rbytes", "wbps", "wbytes", "riops", "rios", "wiops", "wios");

    /** @param name as {@code io.max} has it, such as {@code 259:0 wbps=1048576} */
    public record IoLimit(String name, long perSecond, long used) {}

    public static List<Cgroup> of(Host host, Collection<Long> pids) {
        Path root = host.sys().resolve("fs/cgroup");
        Set<Path> folders = new LinkedHashSet<>();
        for (long pid : pids) {
            for (String line :
                    Text.orEmpty(host.proc().resolve(pid + "/cgroup")).lines().toList()) {
                String[] parts = line.split(":", 3);
                boolean unified = parts.length == 3 && parts[1].isEmpty();
                if (unified
                        || (parts.length == 3 && List.of(parts[1].split(",")).contains("cpu"))) {
                    Path top = unified ? root : root.resolve("cpu");
                    for (Path folder = top.resolve("." + parts[2]).normalize();
                            folder != null && folder.startsWith(top);
                            folder = folder.getParent()) {
                        folders.add(folder);
                    }
                }
            }
        }
        return folders.stream()
                .flatMap(folder ->
                        SourceReading.of(() -> in(folder, "/" + root.relativize(folder))).optional().stream())
                .filter(group ->
                        group.cpuLimitCores != null || group.memoryLimitBytes != null || !group.ioLimits.isEmpty())
                .toList();
    }

    private static Cgroup in(Path folder, String name) {
        List<String> quota = Text.words(Stream.of("cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us")
                .map(file -> Text.orEmpty(folder.resolve(file)))
                .collect(Collectors.joining(" ")));
        boolean hasQuota = quota.size() == 2 && quota.getFirst().matches("\\d+");
        double period = hasQuota ? Text.counter(quota.getLast()) / 1e6 : 0;
        Long throttled = hasQuota ? Text.labelled(Text.orEmpty(folder.resolve("cpu.stat")), "nr_throttled") : null;
        Long memory = Stream.of("memory.max", "memory.high")
                .map(file -> Text.orEmpty(folder.resolve(file)).strip())
                .filter(limit -> limit.matches("\\d+"))
                .map(Text::counter)
                .min(Long::compare)
                .orElse(null);
        String events = memory == null ? "" : Text.orEmpty(folder.resolve("memory.events"));
        return new Cgroup(
                name,
                hasQuota ? Double.valueOf(Text.counter(quota.getFirst()) / 1e6 / period) : null,
                throttled == null ? null : Double.valueOf(throttled * period),
                memory,
                Text.sum(Stream.of("high", "max").map(label -> Text.labelled(events, label))),
                memory == null
                        ? null
                        : SourceReading.of(() -> Pressure.stalled(folder.resolve("memory.pressure")))
                                .value(),
                ioLimits(folder));
    }

    private static List<IoLimit> ioLimits(Path folder) {
        Map<String, String> limits = pairs(folder.resolve("io.max"));
        Map<String, String> counters = limits.isEmpty() ? Map.of() : pairs(folder.resolve("io.stat"));
        List<IoLimit> found = new ArrayList<>();
        limits.forEach((key, value) -> {
            String[] deviceAndKind = key.split(" ", 2);
            if (!value.equals("max")) {
                String used =
                        counters.getOrDefault(deviceAndKind[0] + " " + COUNTER_OF_LIMIT.get(deviceAndKind[1]), "0");
                found.add(new IoLimit(key + "=" + value, Text.counter(value), Text.counter(used)));
            }
        });
        return found;
    }

    /** The rows are a device and then {@code KEY=VALUE}s. */
    private static Map<String, String> pairs(Path file) {
        Map<String, String> pairs = new TreeMap<>();
        for (List<String> row : Text.rows(Text.orEmpty(file))) {
            row.stream()
                    .map(word -> word.split("=", 2))
                    .filter(pair -> pair.length == 2)
                    .forEach(pair -> pairs.put(row.getFirst() + " " + pair[0], pair[1]));
        }
        return pairs;
    }
}
