package dev.tadka.telemetry;

import java.util.List;
import java.util.stream.Stream;

/** The phases of a job or a command, in the order in which they ended. */
public record Profile(List<PhaseProfile> phases) {

    public static final Profile EMPTY = new Profile(List.of());

    public Profile {
        phases = List.copyOf(phases);
    }

    public Profile with(PhaseProfile phase) {
        return new Profile(Stream.concat(phases.stream(), Stream.of(phase)).toList());
    }
}
