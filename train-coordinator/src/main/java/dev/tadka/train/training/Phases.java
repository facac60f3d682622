package dev.tadka.train.training;

import dev.tadka.launch.Launched;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.measuring.Phase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Measures the phases that the worker announces. Steps and saves take turns many times, so the stretches of one name
 * become one phase.
 */
final class Phases implements AutoCloseable {

    private final Map<String, List<PhaseProfile>> stretches = new LinkedHashMap<>();
    private final JobContext job;
    private @Nullable Phase current;

    Phases(JobContext job) {
        this.job = job;
    }

    /** The process is named because an adopted one is not this JVM's child. */
    void begin(String name, Launched ranks) {
        end();
        Phase phase = job.phase(
                name,
                stretch ->
                        stretches.computeIfAbsent(name, _ -> new ArrayList<>()).add(stretch));
        current = ranks.isLocal() ? phase.watch(ranks.pid()) : phase.watchElsewhere(ranks::readings);
    }

    void end() {
        if (current != null) {
            current.close();
            current = null;
        }
    }

    @Override
    public void close() {
        end();
        stretches.values().forEach(ofOneName -> job.addPhase(PhaseProfile.merge(ofOneName)));
    }
}
