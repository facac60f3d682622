package dev.tadka.cookbook.search;

import static dev.tadka.cookbook.search.Recipes.recipe;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.choice.Grounding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipeIndexTest {
    private final RecipeIndex index = RecipeIndex.of(List.of(
            recipe("Apple Porridge", "vegetarian", "2 apples", "1 cup milk"),
            recipe("Coconut Curry", "vegan", "1 cup coconut milk", "1 potato"),
            recipe("Chicken Curry", "non_vegetarian", "1 chicken", "2 tomatoes"),
            recipe("Chickpea Curry", "vegan", "2 cups chickpeas", "1 jalapeño")));

    @Test
    void ranksEveryRecipeNearestFirst() {
        assertThat(index.nearest("a vegan curry with chickpeas").map(CorpusRecipe::title))
                .containsExactly("Chickpea Curry", "Coconut Curry", "Chicken Curry", "Apple Porridge");
    }

    @Test
    void whatIsRefusedDoesNotAttract() {
        for (String request : List.of("no coconut, with a tomato", "coconut-free tomato", "no coconut with tomato")) {
            assertThat(index.nearest(request).map(CorpusRecipe::title)).startsWith("Chicken Curry", "Apple Porridge");
        }
    }

    @Test
    void ignoresAccentsAndPlurals() {
        assertThat(index.nearest("Jalapenos").map(CorpusRecipe::title)).startsWith("Chickpea Curry");
    }

    @Test
    void anEmptyCorpusOffersNothing() {
        assertThat(RecipeIndex.of(List.of()).nearest("dal")).isEmpty();
    }

    @Test
    void groundingTakesTheNearestAllowedRecipeThatBreaksNoRule() {
        var grounding = new Grounding(index, Lexicon.builtIn());
        String text = "a vegan curry with spinach, no coconut";
        CookRequest request = new RequestReader(Lexicon.builtIn()).read(text);

        assertThat(grounding.nearest(text, request, _ -> true).map(Answer::title))
                .hasValue("Chickpea Curry");
        assertThat(grounding.nearest(text, request, recipe -> !recipe.id().equals("Chickpea Curry")))
                .isEmpty();
    }

    @Test
    void aStoredTagKeepsARecipeFromGroundingThoughItsWordsPass() {
        var corrected = RecipeIndex.of(List.of(
                recipe("Chickpea Curry", "non_vegetarian", "2 cups chickpeas"),
                recipe("Potato Curry", "vegan", "1 potato")));
        String text = "a vegetarian chickpea curry";
        CookRequest request = new RequestReader(Lexicon.builtIn()).read(text);

        assertThat(new Grounding(corrected, Lexicon.builtIn())
                        .nearest(text, request, _ -> true)
                        .map(Answer::title))
                .hasValue("Potato Curry");
    }
}
