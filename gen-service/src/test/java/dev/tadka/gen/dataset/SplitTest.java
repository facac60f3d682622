package dev.tadka.gen.dataset;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gen.SplitShares;
import dev.tadka.gen.plan.Seeds;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SplitTest {

    @Property(tries = 200, seed = "1")
    void everyGroupIsDealtTrainingIsNeverEmptyAndOrderIsNoMatter(
            @ForAll @IntRange(min = 1, max = 60) int count,
            @ForAll @IntRange(max = 49) int validation,
            @ForAll @IntRange(max = 49) int test,
            @ForAll long seed) {
        List<String> groups =
                IntStream.range(0, count).mapToObj(n -> "dish " + n).toList();
        var shares = new SplitShares(validation / 100.0, test / 100.0);

        Map<String, Split> dealt = Split.deal(groups, Set.of(), Set.of(), shares, new Seeds(seed));

        assertThat(dealt).containsOnlyKeys(groups).containsValue(Split.TRAIN);
        assertThat(dealt).isEqualTo(Split.deal(groups.reversed(), Set.of(), Set.of(), shares, new Seeds(seed)));
        if (count >= 3) {
            assertThat(dealt.containsValue(Split.TEST)).isEqualTo(test > 0);
            assertThat(dealt.containsValue(Split.VALIDATION)).isEqualTo(validation > 0);
        }
    }
}
