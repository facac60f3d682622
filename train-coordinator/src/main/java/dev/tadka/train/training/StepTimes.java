package dev.tadka.train.training;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.stereotype.Component;

/** Where the time of training steps goes, for Prometheus. */
@Component
class StepTimes {
    private final Counter dataWait;
    private final Counter compute;
    private final Counter checkpointStall;

    StepTimes(MeterRegistry meters) {
        dataWait = meters.counter("tadka.training.seconds", "part", "data_wait");
        compute = meters.counter("tadka.training.seconds", "part", "compute");
        checkpointStall = meters.counter("tadka.training.seconds", "part", "checkpoint_stall");
    }

    void add(Pace.Step step) {
        dataWait.increment(step.dataWaitSeconds());
        compute.increment(step.computeSeconds());
        checkpointStall.increment(step.checkpointStallSeconds());
    }
}
