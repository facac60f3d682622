package dev.tadka.cookbook.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeScreenTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no pork     | 4 sausages    | Fry them.            | MARKED   | cannot vouch for sausages
            no pork     | 100 g ham     | Fry them.            | WITHHELD | has ham (no pork)
            no onion    | 4 sausages    | Fry them.            | SHOWN    | ''
            gluten-free | 1 cup yogurt  | Serve with crackers. | MARKED   | a step has crackers
            vegan       | 1 кг риса     | Boil it.             | MARKED   | its list has a script or markup that cannot be checked
            """)
    void onlyAFoodOfItsListRulesARecipeOut(
            String rules, String ingredient, String step, Ruling.Outcome outcome, String why) {
        Lexicon lexicon = Lexicon.builtIn();
        CorpusRecipe recipe = CorpusRecipe.untagged(
                "1",
                new Answer("Supper", List.of(ingredient), List.of(step)),
                new CorpusRecipe.Source("a", null, "typed", null, null, null),
                null,
                List.of(),
                RecipeDetails.NONE);

        assertThat(new RecipeScreen(
                                lexicon,
                                new RequestReader(lexicon).readRules(rules).rules())
                        .ruling(recipe, FoodTags.NONE))
                .isEqualTo(new Ruling(outcome, why));
    }
}
