package dev.tadka.cookbook.household;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class CookbookChangeTest {
    private static final RecipeTagger TAGGER = new RecipeTagger(Lexicon.builtIn());

    @Test
    void whatTheOperatorKnowsBeyondTheWordsOutlastsHerEditAndWhatSheTookOutDoesNot() {
        CorpusRecipe found = TAGGER.tagged(recipe("1", "Dal", "1 cup lentils", "1 tbsp ghee"), null);
        CorpusRecipe corrected =
                RecipeTagger.overruled(found, new FoodTags("vegetarian", List.of("milk", "nuts")), "Our masala");

        CorpusRecipe edited = new CookbookChange(
                        recipe("1", "Dal", "1 cup lentils", "1 tbsp oil"), false, TagCorrection.NONE)
                .tagged(TAGGER, corrected);

        assertThat(FoodTags.of(edited)).isEqualTo(new FoodTags("vegan", List.of("nuts")));
    }

    @Test
    void herCorrectionHidesNothingThatIsFoundLater() {
        var cleared = new TagCorrection(FoodTags.NONE, new FoodTags("uncertain", List.of("gluten")));

        assertThat(FoodTags.of(TAGGER.tagged(recipe("1", "Dal", "1 cup flour", "1 tsp zorblat"), cleared)))
                .isEqualTo(FoodTags.NONE);
        assertThat(FoodTags.of(TAGGER.tagged(recipe("1", "Dal", "1 cup flour", "2 prawns"), cleared)))
                .isEqualTo(new FoodTags("non_vegetarian", List.of("crustaceans")));
    }

    @Test
    void layersHideAndAddWithoutTouchingTheIndexBelow() {
        RecipeIndex corpus = RecipeIndex.of(List.of(
                recipe("1", "Rajma", "1 cup kidney beans"),
                recipe("2", "Poha", "1 cup poha"),
                recipe("3", "Upma", "1 cup semolina")));

        RecipeIndex cookbook = corpus.with(List.of(recipe("4", "Rajma", "2 cups kidney beans")), List.of("2", "4"))
                .with(List.of(recipe("4", "Rajma", "3 cups kidney beans")), List.of("4", "3"));

        assertThat(cookbook.size()).isEqualTo(2);
        assertThat(cookbook.withWords("", Set.of()).count()).isEqualTo(2);
        assertThat(cookbook.withWords("", Set.of()).from(0).map(CorpusRecipe::id))
                .containsExactly("4", "1");
        assertThat(cookbook.find("rajma", CookRequest.NONE, _ -> true).matches())
                .extracting(match -> match.recipe().ingredients().getFirst())
                .containsExactly("3 cups kidney beans", "1 cup kidney beans");
        assertThat(cookbook.find("poha", CookRequest.NONE, _ -> true).matches()).isEmpty();
        assertThat(corpus.byId("2")).isPresent();
    }

    private static CorpusRecipe recipe(String id, String title, String... ingredients) {
        return CorpusRecipe.untagged(
                id,
                new Answer(title, List.of(ingredients), List.of("Simmer it.")),
                new CorpusRecipe.Source("a", null, "typed", null, null, null),
                null,
                List.of(),
                RecipeDetails.NONE);
    }
}
