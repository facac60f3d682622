package dev.tadka.platform.jobs;

import dev.tadka.telemetry.Bottleneck;
import dev.tadka.telemetry.PhaseProfile;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;

/** Where the jobs' time goes, and what limited it. Kinds and phases are named in the code, so the labels are few. */
final class PhaseMeters {

    private final MeterRegistry meters;

    PhaseMeters(MeterRegistry meters) {
        this.meters = meters;
        for (Bottleneck bottleneck : Bottleneck.values()) {
            verdicts(bottleneck);
        }
    }

    void add(String kind, PhaseProfile phase) {
        verdicts(phase.bottleneck()).increment();
        Counter.builder("tadka.phase.seconds")
                .description("The time of the phases that have ended")
                .tag("kind", kind)
                .tag("phase", phase.name())
                .tag("bottleneck", phase.bottleneck().toString())
                .register(meters)
                .increment(phase.seconds());
    }

    private Counter verdicts(Bottleneck bottleneck) {
        return Counter.builder("tadka.phase.verdicts")
                .description("The phases that have ended, by what limited them")
                .tag("bottleneck", bottleneck.toString())
                .register(meters);
    }
}
