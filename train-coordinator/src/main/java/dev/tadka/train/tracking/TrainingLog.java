package dev.tadka.train.tracking;

import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobStopped;
import dev.tadka.train.tracking.LogDestination.Ending;
import dev.tadka.train.tracking.LogDestination.StepFigures;
import dev.tadka.train.worker.WorkerEvent;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** One training's figures on their way to the places that its {@code tracking} names, which may be none. */
public final class TrainingLog implements AutoCloseable {
    private static final Duration LAST_WAIT = Duration.ofSeconds(3);

    private final JobContext job;
    private final List<LogCourier> couriers;
    private final Clock clock;
    private boolean launchIsNew;
    private boolean finished;

    TrainingLog(JobContext job, List<LogCourier> couriers, Clock clock) {
        this.job = job;
        this.couriers = couriers;
        this.clock = clock;
    }

    /** Returns at once. */
    public void add(WorkerEvent event) {
        if (event instanceof WorkerEvent.Prepared) {
            launchIsNew = true;
        } else if (event instanceof WorkerEvent.Validated validated) {
            add(validated.step(), Map.of("loss/held_out", validated.heldOutLoss()));
        } else if (event instanceof WorkerEvent.Stepped step) {
            add(
                    step.step(),
                    Map.of(
                            "loss/train", step.loss(),
                            "optimizer/learning_rate", step.learningRate(),
                            "optimizer/gradient_norm", step.gradientNorm(),
                            "speed/tokens_per_second", step.tokens() / step.seconds(),
                            "speed/data_wait_seconds", step.dataWaitSeconds(),
                            "speed/checkpoint_stall_seconds", step.checkpointStallSeconds()));
        }
    }

    /** Without this, closing marks the training as stopped or failed. */
    public void markFinished() {
        finished = true;
    }

    @Override
    public void close() {
        Ending ending = finished ? Ending.FINISHED : unfinished();
        couriers.forEach(courier -> courier.end(ending, LAST_WAIT));
    }

    private Ending unfinished() {
        try {
            job.checkCancelled();
            return Ending.FAILED;
        } catch (JobStopped stopped) {
            return Ending.KILLED;
        }
    }

    private void add(int step, Map<String, Double> values) {
        var figures = new StepFigures(step, clock.instant(), launchIsNew, values);
        launchIsNew = false;
        couriers.forEach(courier -> courier.add(figures));
    }
}
