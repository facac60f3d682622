package dev.tadka.ingestion.dedup;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class RecipeWordsTest {
    @Test
    void ignoresCaseAccentsPunctuationAndAmounts() {
        assertThat(RecipeWords.of("Crème BRÛLÉE No. 2", List.of("½ cup crème", "200g sugar"), List.of()))
                .containsExactly("creme", "brulee", "no", "2", "cup", "g", "sugar");
    }

    @Test
    void readsAPluralAsItsSingular() {
        assertThat(RecipeWords.of("", List.of("tomatoes, bay leaves & berries"), List.of()))
                .isEqualTo(RecipeWords.of("", List.of("tomato, bay leaf, berry"), List.of()));
    }

    @Test
    void countsTheStepsOnlyWhenTheRestSaysLittle() {
        List<String> steps = List.of("Simmer.");
        List<String> many = List.of("red lentils", "ground cumin", "fresh ginger", "a large onion", "salt to taste");

        assertThat(RecipeWords.of("Dal", List.of("lentils"), steps)).contains("simmer");
        assertThat(RecipeWords.of("Dal", many, steps)).doesNotContain("simmer");
    }

    @Test
    void splitsOtherScripts() {
        assertThat(RecipeWords.of("आलू गोभी", List.of("豆腐", "Свёкла"), List.of()))
                .containsExactly("आलु", "गोभि", "豆", "腐", "свекла");
    }

    @Property(tries = 200, seed = "4")
    void anyTextGivesWordsThatCanBeCompared(@ForAll String title, @ForAll String ingredient) {
        assertThat(RecipeWords.of(title, List.of(ingredient), List.of()))
                .hasSizeBetween(1, Deduplicator.MAX_WORDS)
                .doesNotHaveDuplicates();
    }
}
