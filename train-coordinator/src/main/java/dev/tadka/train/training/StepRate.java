package dev.tadka.train.training;

import dev.tadka.contract.train.TrainingStep;
import dev.tadka.contract.train.TrainingTiming;
import dev.tadka.train.worker.WorkerEvent.Stepped;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** How fast the steps go. */
final class StepRate {

    // Long enough to smooth over rows of unlike length, short enough to forget the slow first steps.
    private static final int RECENT_STEPS = 20;

    private final Deque<Stepped> recent = new ArrayDeque<>();
    private int steps;
    private long tokens;
    private double dataWaitSeconds;
    private double computeSeconds;
    private double checkpointStallSeconds;

    TrainingStep add(Stepped step) {
        steps++;
        tokens += step.tokens();
        dataWaitSeconds += step.dataWaitSeconds();
        computeSeconds += step.computeSeconds();
        checkpointStallSeconds += step.checkpointStallSeconds();
        recent.addLast(step);
        if (recent.size() > RECENT_STEPS) {
            recent.removeFirst();
        }
        double seconds = recent.stream().mapToDouble(Stepped::seconds).sum();
        return new TrainingStep(
                step.step(),
                step.totalSteps(),
                step.loss(),
                step.gradientNorm(),
                step.learningRate(),
                step.tokens(),
                step.dataWaitSeconds(),
                step.computeSeconds(),
                step.checkpointStallSeconds(),
                recent.stream().mapToLong(Stepped::tokens).sum() / seconds,
                Math.round((step.totalSteps() - step.step()) * seconds / recent.size()));
    }

    Optional<TrainingTiming> timing() {
        double seconds = dataWaitSeconds + computeSeconds + checkpointStallSeconds;
        return steps == 0
                ? Optional.empty()
                : Optional.of(new TrainingTiming(
                        steps, tokens, tokens / seconds, dataWaitSeconds, computeSeconds, checkpointStallSeconds));
    }
}
