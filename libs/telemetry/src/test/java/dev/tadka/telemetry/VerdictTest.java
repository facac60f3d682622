package dev.tadka.telemetry;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerdictTest {

    @ParameterizedTest
    @CsvSource(textBlock = """
            # seconds, cores, CPU, busiest, queued, blocked, backend
            10,   2,  19.5, 9.9, 0,   0,   false, COMPUTE
            10,   20, 10.4, 9.8, 0,   0.1, false, SINGLE_CORE
            10,   2,  5,    5,   5,   0,   false, COMPUTE
            10,   2,  0.5,  0.4, 0,   0.9, false, IO_LATENCY
            10,   2,  0.2,  0.1, 0,   0,   true,  BACKEND
            10,   2,  0.2,  0.1, 0,   0,   false, WAITING
            10,   2,  5,    4,   0,   0.1, false, INCONCLUSIVE
            0.02, 2,  0.04, 0.02, 0,  0,   false, INCONCLUSIVE
            """)
    void namesTheLimit(
            double seconds,
            int cores,
            double cpu,
            double busiest,
            double queued,
            double blocked,
            boolean backend,
            Bottleneck expected) {
        assertThat(Verdict.on(new Usage(seconds, cores, cpu, busiest, queued, blocked, backend))
                        .bottleneck())
                .isEqualTo(expected);
    }

    @Property(seed = "7", tries = 200)
    void neverBlamesStorageWithoutKnowingItsCeiling(
            @ForAll @DoubleRange(max = 20) double cpu, @ForAll @DoubleRange(max = 1) double blocked) {
        assertThat(Verdict.on(new Usage(10, 2, cpu, cpu / 2, 0, blocked, false)).bottleneck())
                .isNotEqualTo(Bottleneck.STORAGE);
    }
}
