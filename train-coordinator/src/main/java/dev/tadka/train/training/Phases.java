package dev.tadka.train.training;

import dev.tadka.contract.jobs.PhaseNames;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.contract.train.TrainingTiming;
import dev.tadka.launch.Launched;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.telemetry.PhaseProfile;
import dev.tadka.telemetry.diagnosis.Signal;
import dev.tadka.telemetry.diagnosis.Signals;
import dev.tadka.telemetry.measuring.Phase;
import dev.tadka.train.worker.WorkerEvent;
import dev.tadka.train.worker.WorkerPlan;
import java.io.File;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures the phases that the worker announces. Steps and saves take turns many times, so the stretches of one name
 * become one phase. What the worker itself counts is added, since that holds wherever it runs.
 */
final class Phases implements AutoCloseable {

    static final String LOAD = "load";

    private final Map<String, List<PhaseProfile>> stretches = new LinkedHashMap<>();
    private final List<WorkerEvent.Committed> saves = new ArrayList<>();
    private final JobContext job;
    private final WorkerPlan plan;
    private final StepRate allSteps = new StepRate();
    private StepRate currentSteps = new StepRate();
    private @Nullable Phase current;
    private boolean isStepping;

    Phases(JobContext job, WorkerPlan plan) {
        this.job = job;
        this.plan = plan;
    }

    /** The process is named because an adopted one is not this JVM's child. */
    void begin(String name, Launched ranks) {
        end();
        Phase phase = job.phase(
                name,
                stretch ->
                        stretches.computeIfAbsent(name, _ -> new ArrayList<>()).add(stretch));
        isStepping = name.equals(PhaseNames.STEPS);
        current = ranks.isLocal() ? phase.watch(ranks.pid()) : phase.watchElsewhere(ranks::readings);
        File[] weights = name.equals(LOAD) && ranks.isLocal()
                ? new File(plan.modelFolder()).listFiles((_, file) -> file.endsWith(".safetensors"))
                : null;
        if (weights != null) {
            phase.moved(Stream.of(weights).map(File::toPath).toList());
        }
    }

    void count(List<WorkerEvent> events) {
        for (WorkerEvent event : events) {
            if (event instanceof WorkerEvent.Stepped step) {
                allSteps.add(step);
                currentSteps.add(step);
            } else if (event instanceof WorkerEvent.Committed save) {
                saves.add(save);
            }
        }
    }

    void end() {
        Phase phase = current;
        if (phase != null) {
            currentSteps
                    .timing()
                    .filter(_ -> isStepping)
                    .ifPresent(steps -> phase.note(Signal.DATA_WAIT, steps.dataWaitSeconds() / stepSeconds(steps)));
            currentSteps = new StepRate();
            phase.close();
            current = null;
        }
    }

    @Override
    public void close() {
        end();
        stretches.forEach((name, ofOneName) -> job.addPhase(
                PhaseProfile.merge(ofOneName).withEvidence(counted(name).figures())));
    }

    private Signals counted(String name) {
        Signals signals = new Signals();
        Optional<TrainingTiming> timing = allSteps.timing();
        if (name.equals(PhaseNames.STEPS)) {
            // What the counters saw here is an asynchronous save, whose bytes are stated below.
            signals.set(Signal.STORAGE_BYTES, 0);
            timing.ifPresent(steps -> signals.set(Signal.TRAINED_TOKENS, (double) steps.tokens() / stepSeconds(steps)));
        } else if (name.equals(PhaseNames.SAVE) && !saves.isEmpty()) {
            double bytes =
                    saves.stream().mapToDouble(WorkerEvent.Committed::bytes).sum();
            double writing = saves.stream()
                    .mapToDouble(WorkerEvent.Committed::writeSeconds)
                    .sum();
            TrainingSettings.Checkpoints settings = plan.settings().checkpoints();
            double interval = timing.map(steps -> stepSeconds(steps) / steps.steps() * settings.everySteps())
                    .orElse(Double.NaN);
            // Every asynchronous save but the last has the steps up to the next one to hide behind.
            double hidden = settings.asynchronous() && timing.isPresent() ? (saves.size() - 1) * interval : 0;
            signals.set(Signal.STORAGE_BYTES, bytes)
                    .set(Signal.STORAGE_WINDOW, Math.max(writing, hidden))
                    .set(Signal.SAVE_BYTES, bytes / saves.size())
                    .set(Signal.SAVE_SECONDS, writing / saves.size())
                    .set(Signal.SAVE_INTERVAL, interval);
        }
        return signals;
    }

    private static double stepSeconds(TrainingTiming steps) {
        return steps.dataWaitSeconds() + steps.computeSeconds();
    }
}
