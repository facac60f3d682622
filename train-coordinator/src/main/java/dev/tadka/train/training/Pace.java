package dev.tadka.train.training;

import dev.tadka.train.worker.WorkerEvent.Stepped;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;

/** How fast the steps go. */
final class Pace {

    // Long enough to smooth over rows of unlike length, short enough to forget the slow first steps.
    private static final int RECENT_STEPS = 20;

    private final Deque<Stepped> recent = new ArrayDeque<>();
    private int steps;
    private long tokens;
    private double dataWaitSeconds;
    private double computeSeconds;
    private double checkpointStallSeconds;

    /** A step as the job's events show it. The last two figures are derived from the recent steps. */
    record Step(
            int step,
            int totalSteps,
            double loss,
            double gradientNorm,
            double learningRate,
            long tokens,
            double dataWaitSeconds,
            double computeSeconds,
            double checkpointStallSeconds,
            double tokensPerSecond,
            long secondsLeft) {}

    /** Sums over the steps that were timed. */
    record Timing(
            int steps,
            long tokens,
            double tokensPerSecond,
            double dataWaitSeconds,
            double computeSeconds,
            double checkpointStallSeconds) {}

    Step add(Stepped step) {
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
        return new Step(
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

    Optional<Timing> timing() {
        double seconds = dataWaitSeconds + computeSeconds + checkpointStallSeconds;
        return steps == 0
                ? Optional.empty()
                : Optional.of(new Timing(
                        steps, tokens, tokens / seconds, dataWaitSeconds, computeSeconds, checkpointStallSeconds));
    }
}
