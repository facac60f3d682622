package dev.tadka.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HeldOutShareTest {
    @ParameterizedTest
    @CsvSource({"0, 173, 0, 2.17", "10, 100, 5.52, 17.44"})
    void theIntervalIsWilsons(long count, int examples, double low, double high) {
        HeldOutShare share = HeldOutShare.of("missed", count, examples);

        assertThat(share.lowPercent()).isCloseTo(low, within(0.01));
        assertThat(share.highPercent()).isCloseTo(high, within(0.01));
    }
}
