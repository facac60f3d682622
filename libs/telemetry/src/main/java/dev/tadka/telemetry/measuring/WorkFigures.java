package dev.tadka.telemetry.measuring;

import dev.tadka.telemetry.Timeline;
import org.jspecify.annotations.Nullable;

/** The counters of the processes that did a phase's work. */
record WorkFigures(
        double cpuSeconds,
        @Nullable Long readBytes,
        @Nullable Long writtenBytes,
        @Nullable Long peakMemoryBytes,
        Timeline timeline) {}
