package dev.tadka.planner;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where the target stands against one point. */
public enum PointStatus {
    /** Something else sets the pace. */
    CLEAR,
    /** Storage sets the pace, but the target is still met, or a setting cures it. */
    TOLERABLE,
    /** Storage keeps the target from being met. */
    PROBLEM,
    /** The target cannot be met, and no storage would change that. */
    BLOCKED;

    static PointStatus of(boolean storageSetsThePace, boolean targetMissed) {
        if (!storageSetsThePace) {
            return CLEAR;
        }
        return targetMissed ? PROBLEM : TOLERABLE;
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
