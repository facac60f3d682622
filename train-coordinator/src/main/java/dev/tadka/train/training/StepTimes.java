package dev.tadka.train.training;

import dev.tadka.contract.train.TrainingStep;
import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

/** The tokens of training steps and where their time goes, for Prometheus. */
@Component
class StepTimes {
    private final Counter dataWait;
    private final Counter compute;
    private final Counter checkpointStall;
    private final Counter tokens;

    StepTimes(MeterRegistry meters) {
        dataWait = meters.counter("tadka.training.seconds", "part", "data_wait");
        compute = meters.counter("tadka.training.seconds", "part", "compute");
        checkpointStall = meters.counter("tadka.training.seconds", "part", "checkpoint_stall");
        tokens = meters.counter("tadka.training.tokens");
    }

    void add(TrainingStep step) {
        dataWait.increment(step.dataWaitSeconds());
        compute.increment(step.computeSeconds());
        checkpointStall.increment(step.checkpointStallSeconds());
        tokens.increment((double) step.tokens());
    }
}
