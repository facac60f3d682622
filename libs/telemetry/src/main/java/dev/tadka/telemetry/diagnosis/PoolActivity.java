package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.sources.Zfs;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The transaction groups that ZFS pools finished. The kernel keeps only the last hundred, so they are gathered. */
final class PoolActivity {

    private record Totals(long writtenBytes, double syncSeconds, long dirtiestBytes) {

        Totals plus(Totals other) {
            return new Totals(
                    writtenBytes + other.writtenBytes,
                    syncSeconds + other.syncSeconds,
                    Math.max(dirtiestBytes, other.dirtiestBytes));
        }
    }

    private final Map<String, Long> newest = new HashMap<>();
    private final Map<String, Totals> totals = new HashMap<>();
    private @Nullable Change<Zfs> ends;

    void add(Zfs zfs) {
        ends = new Change<>(ends == null ? zfs : ends.before(), zfs);
        for (Zfs.Pool pool : zfs.pools()) {
            Long seen = newest.get(pool.name());
            pool.groups().stream()
                    .filter(group -> seen != null && group.id() > seen)
                    .forEach(group -> totals.merge(
                            pool.name(),
                            new Totals(group.writtenBytes(), group.syncSeconds(), group.dirtyBytes()),
                            Totals::plus));
            newest.put(
                    pool.name(),
                    pool.groups().isEmpty() ? 0 : pool.groups().getLast().id());
        }
    }

    /** Of the pool that wrote most. */
    Signals signals(double seconds) {
        Signals signals = new Signals();
        if (ends != null) {
            double limit = Optional.ofNullable(ends.after().dirtyLimitBytes())
                    .map(Long::doubleValue)
                    .orElse(Double.NaN);
            signals.set(Signal.ZFS_THROTTLED, ends.in(Zfs::throttledTransactions) / seconds);
            totals.values().stream()
                    .max(Comparator.comparingLong(Totals::writtenBytes))
                    .ifPresent(pool -> signals.set(Signal.ZFS_WRITTEN, pool.writtenBytes() / seconds)
                            .set(Signal.ZFS_DUTY, Math.min(1, pool.syncSeconds() / seconds))
                            .set(Signal.ZFS_DIRTY, pool.dirtiestBytes() / limit));
        }
        return signals;
    }
}
