package dev.tadka.telemetry;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What limited a phase. */
public enum Bottleneck {
    SINGLE_CORE,
    COMPUTE,
    MEMORY_BANDWIDTH,
    MEMORY_CAPACITY,
    /** Waiting on storage with too few requests in flight. */
    IO_LATENCY,
    /** Storage at its ceiling. */
    STORAGE,
    NETWORK,
    /** Waiting on a server that cannot be seen into. */
    BACKEND,
    /** By a limit of its cgroup. */
    THROTTLED,
    /** By other work on the same cores or drive. */
    CONTENDED,
    WAITING,
    INCONCLUSIVE;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
