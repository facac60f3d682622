package dev.tadka.telemetry.diagnosis;

import dev.tadka.telemetry.sources.Cgroup;
import dev.tadka.telemetry.sources.SourceReading;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** How hard the limits of the work's cgroups bit. A group can come and go within a phase, as a command's own does. */
public final class CgroupActivity {

    private final Map<String, Change<Cgroup>> groups = new HashMap<>();

    public void add(List<Cgroup> reading) {
        reading.forEach(now ->
                groups.merge(now.name(), new Change<>(now, now), (known, _) -> new Change<>(known.before(), now)));
    }

    /** Of each kind of limit, the group that bit hardest. */
    public Signals signals(double seconds) {
        Signals signals = new Signals();
        for (Change<Cgroup> group : groups.values()) {
            Cgroup now = group.after();
            double throttled = Math.min(1, group.in(Cgroup::throttledSeconds) / seconds);
            if (now.cpuLimitCores() != null && !signals.atLeast(Signal.CPU_THROTTLED, throttled)) {
                signals.set(Signal.CPU_THROTTLED, throttled)
                        .set(Signal.CPU_LIMIT, now.cpuLimitCores())
                        .set(Circumstance.CPU_LIMIT_OF, now.name());
            }
            double stalled = group.in(Cgroup::memoryLimitHits) > 0 ? group.in(Cgroup::memoryStallSeconds) / seconds : 0;
            if (now.memoryLimitBytes() != null && !signals.atLeast(Signal.MEMORY_LIMIT_STALL, stalled)) {
                signals.set(Signal.MEMORY_LIMIT_STALL, stalled)
                        .set(Signal.MEMORY_LIMIT, (double) now.memoryLimitBytes())
                        .set(Circumstance.MEMORY_LIMIT_OF, now.name());
            }
            for (Change<Cgroup.IoLimit> limit : Change.each(
                    SourceReading.present(group.before().ioLimits()),
                    SourceReading.present(now.ioLimits()),
                    Cgroup.IoLimit::name)) {
                double used =
                        limit.in(Cgroup.IoLimit::used) / seconds / limit.after().perSecond();
                if (!signals.atLeast(Signal.IO_LIMIT_USED, used)) {
                    signals.set(Signal.IO_LIMIT_USED, used)
                            .set(
                                    Circumstance.IO_LIMIT_OF,
                                    now.name() + " (" + limit.after().name() + ")");
                }
            }
        }
        return signals;
    }
}
