package dev.tadka.telemetry.processes;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What the processes that are no part of the work used meanwhile. Those of one name count together. */
public final class Neighbours {

    public record Use(long pid, String name, double cpuSeconds, long storageBytes) {

        /** Such as {@code stress (pid 4711)}. */
        public String title() {
            return name + " (pid " + pid + ")";
        }
    }

    private final Set<Long> own = new HashSet<>();
    private final Map<Long, Use> used = new HashMap<>();
    private @Nullable Map<Long, Use> previous;

    public void leaveOut(long pid) {
        own.add(pid);
    }

    public void add(List<Use> all) {
        Map<Long, Use> before = previous;
        previous = all.stream().collect(Collectors.toMap(Use::pid, use -> use, (one, _) -> one));
        if (before == null) {
            return;
        }
        for (Use now : all) {
            Use then = before.getOrDefault(now.pid(), new Use(now.pid(), now.name(), 0, 0));
            var added = new Use(
                    now.pid(),
                    now.name(),
                    Math.max(0, now.cpuSeconds() - then.cpuSeconds()),
                    Math.max(0, now.storageBytes() - then.storageBytes()));
            if (added.cpuSeconds() > 0 || added.storageBytes() > 0) {
                used.merge(now.pid(), added, Neighbours::together);
            }
        }
    }

    public Optional<Use> heaviest(ToDoubleFunction<Use> amount) {
        return used.values().stream()
                .filter(use -> !own.contains(use.pid()))
                .sorted(Comparator.comparingDouble(amount).reversed())
                .collect(Collectors.toMap(Use::name, use -> use, Neighbours::together))
                .values()
                .stream()
                .max(Comparator.comparingDouble(amount));
    }

    private static Use together(Use one, Use other) {
        return new Use(
                one.pid(),
                other.name(),
                one.cpuSeconds() + other.cpuSeconds(),
                one.storageBytes() + other.storageBytes());
    }
}
