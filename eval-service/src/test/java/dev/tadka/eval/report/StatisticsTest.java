package dev.tadka.eval.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tadka.contract.eval.Comparison;
import dev.tadka.contract.eval.Estimate;
import dev.tadka.contract.eval.GateRule;
import dev.tadka.contract.eval.GateVerdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatisticsTest {

    @Test
    void aRateHasWilsonsInterval() {
        Estimate rate = Estimate.rate(failing(10, 100));

        assertThat(rate.low()).isCloseTo(0.0552, within(1e-4));
        assertThat(rate.high()).isCloseTo(0.1744, within(1e-4));
    }

    @Test
    void theIntervalOfADifferenceHoldsTheTruthNineteenTimesInTwenty() {
        var random = new Random(1);
        int held = 0;
        for (int trial = 0; trial < 4000; trial++) {
            var base = new ArrayList<Double>();
            var candidate = new ArrayList<Double>();
            for (int request = 0; request < 60; request++) {
                double hardness = random.nextDouble(0.6);
                base.add(random.nextDouble() < hardness + 0.1 ? 1.0 : 0.0);
                candidate.add(random.nextDouble() < hardness ? 1.0 : 0.0);
            }
            Estimate difference = Estimate.difference(base, candidate);
            held += difference.low() <= -0.1 && -0.1 <= difference.high() ? 1 : 0;
        }

        assertThat(held / 4000.0).isBetween(0.935, 0.965);
    }

    @Property(tries = 200, seed = "1")
    void anIntervalHasWidthAndHoldsItsValue(
            @ForAll @IntRange(min = 1, max = 50) int requests,
            @ForAll @IntRange(max = 50) int base,
            @ForAll @IntRange(max = 50) int candidate) {
        for (Estimate each : List.of(
                Estimate.rate(failing(base, requests)),
                Estimate.difference(failing(base, requests), failing(candidate, requests)))) {
            assertThat(each.value()).isBetween(each.low(), each.high());
            assertThat(each.high()).isGreaterThan(each.low()).isLessThanOrEqualTo(1);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "100, 40, 10, PASS",
        "100, 0, 0, PASS",
        "100, 10, 30, FAIL",
        "100, 95, 60, FAIL",
        "100, 10, 13, TOO_FEW_SAMPLES",
        "29, 29, 0, TOO_FEW_SAMPLES"
    })
    void theGateSaysOnlyWhatTheSamplesShow(int requests, int baseFails, int candidateFails, GateVerdict gate) {
        List<Double> base = failing(baseFails, requests);
        List<Double> candidate = failing(candidateFails, requests);
        var failures =
                new Comparison(Estimate.rate(base), Estimate.rate(candidate), Estimate.difference(base, candidate));

        assertThat(GateRule.usual().decide(failures).gate()).isEqualTo(gate);
    }

    private static List<Double> failing(int count, int requests) {
        return IntStream.range(0, requests).mapToObj(n -> n < count ? 1.0 : 0.0).toList();
    }
}
