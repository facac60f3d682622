package dev.tadka.train.training;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.train.TrainingStep;
import dev.tadka.contract.train.TrainingTiming;
import dev.tadka.train.worker.WorkerEvent.Stepped;
import org.junit.jupiter.api.Test;

class StepRateTest {

    @Test
    void timeLeftForgetsASlowStartAndTheTotalsDoNot() {
        StepRate pace = new StepRate();
        assertThat(pace.timing()).isEmpty();
        assertThat(pace.add(step(1, 29)).secondsLeft()).isEqualTo(99 * 30);
        for (int step = 2; step < 21; step++) {
            pace.add(step(step, 1));
        }
        TrainingStep latest = pace.add(step(21, 1));

        assertThat(latest.secondsLeft()).isEqualTo(79 * 2);
        assertThat(latest.tokensPerSecond()).isEqualTo(50);
        assertThat(pace.timing()).contains(new TrainingTiming(21, 2100, 30, 5.25, 49, 15.75));
    }

    private static Stepped step(int step, double computeSeconds) {
        return new Stepped(step, 100, 2.0, 1.0, 1e-4, 100, 0.25, computeSeconds, 0.75);
    }
}
