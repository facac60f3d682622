package dev.tadka.telemetry.flip;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.telemetry.FakeMachine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlipExperimentTest {

    @Test
    void aCrossingLiesOnTheLineAfterTheLastPointBelowIt() {
        List<FlipCurve.CurvePoint> noisy = Stream.of(
                        new double[] {0, 1}, new double[] {1, 1.2}, new double[] {2, 1.05}, new double[] {4, 1.55})
                .map(pair -> new FlipCurve.CurvePoint(null, pair[0], pair[1], 0))
                .toList();

        assertThat(FlipExperiment.crossing(noisy, FlipCurve.CurvePoint::latencySeconds, 1.1)
                        .orElseThrow())
                .isCloseTo(2.2, within(1e-9));
        assertThat(FlipExperiment.crossing(noisy, FlipCurve.CurvePoint::latencySeconds, 2))
                .isEmpty();
        assertThat(FlipExperiment.crossing(noisy, FlipCurve.CurvePoint::latencySeconds, 0.9))
                .isEmpty();
    }

    @Test
    void whatFuseLacksIsNamedWithItsCure(@TempDir Path root) throws IOException {
        FakeMachine machine = new FakeMachine(root);
        assertThatThrownBy(() -> SlowedFolder.requireFuse(machine.host())).hasMessageContaining("modprobe fuse");

        machine.file("dev/fuse", "");
        assertThatThrownBy(() -> SlowedFolder.requireFuse(machine.host())).hasMessageContaining("apt install fuse3");
    }
}
