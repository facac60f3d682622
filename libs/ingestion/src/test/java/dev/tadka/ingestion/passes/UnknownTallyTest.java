package dev.tadka.ingestion.passes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.UnknownIngredient;
import org.junit.jupiter.api.Test;

class UnknownTallyTest {
    @Test
    void keepsTheFrequentExactlyWhileItForgetsTheRare() {
        UnknownTally tally = new UnknownTally(10);
        for (int recipe = 0; recipe < 100; recipe++) {
            tally.add("zorble", "recipe-" + recipe);
            tally.add("typo-" + recipe, "recipe-" + recipe);
        }

        assertThat(tally.mostFrequentFirst())
                .hasSizeLessThanOrEqualTo(10)
                .startsWith(new UnknownIngredient("zorble", 100, "recipe-0"));
    }
}
