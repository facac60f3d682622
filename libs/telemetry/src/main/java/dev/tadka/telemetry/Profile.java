package dev.tadka.telemetry;

import java.util.List;

/** The phases of a job or a command, in the order in which they ended. */
public record Profile(List<PhaseProfile> phases) {

    public static final Profile EMPTY = new Profile(List.of());

    public Profile {
        phases = List.copyOf(phases);
    }
}
