package dev.tadka.contract.eval;

import org.jspecify.annotations.Nullable;

/**
 * What the servers said of their caches during a replay. Each figure runs from 0 to 1, counts other users of the same
 * server too, and is null where the engine does not report it.
 */
public record CacheUse(
        @Nullable Double prefixHitRate, @Nullable Double kvPeak) {
    public static final CacheUse UNKNOWN = new CacheUse(null, null);
}
