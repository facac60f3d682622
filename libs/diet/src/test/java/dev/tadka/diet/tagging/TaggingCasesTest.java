package dev.tadka.diet.tagging;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.Case;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class TaggingCasesTest {
    private final DietTagger tagger = new DietTagger(Lexicon.builtIn());

    static List<Case> lines() {
        return Case.in("ingredient-lines.txt");
    }

    static List<Case> recipes() {
        return Case.in("recipes.txt");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void tagsAnIngredientLine(Case line) {
        assertDiet(line, tagger.tag("", List.of(line.text()), List.of()));
    }

    @ParameterizedTest
    @MethodSource("recipes")
    void tagsAWholeRecipe(Case recipe) {
        String[] parts = recipe.text().split("\\|", -1);
        assertDiet(recipe, tagger.tag(parts[0].strip(), items(parts[1]), items(parts[2])));
    }

    private static void assertDiet(Case example, DietTag tag) {
        Evidence why = tag.evidence().getFirst();
        assertThat(tag.diet().wireName())
                .as("%s (%s: %s)", example, why.term(), why.reason())
                .isEqualTo(example.heading());
    }

    private static List<String> items(String list) {
        return list.isBlank() ? List.of() : List.of(list.strip().split("; "));
    }
}
