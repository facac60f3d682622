package dev.tadka.telemetry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** One phase's cost and verdict. A counter that the machine does not supply is null, never zero. */
public record PhaseProfile(
        String name,
        double seconds,
        Bottleneck bottleneck,
        List<Figure> evidence,
        String advice,
        @Nullable Double cpuSeconds,
        @Nullable Long readBytes,
        @Nullable Long writtenBytes,
        @Nullable Long peakMemoryBytes) {

    public PhaseProfile {
        evidence = List.copyOf(evidence);
    }
}
