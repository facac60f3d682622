package dev.tadka.gen.rows;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RowChecksTest {

    private static final RowChecks CHECKS = new RowChecks(Lexicon.builtIn());
    private static final Answer CURRY = new Answer(
            "Paneer and Spinach Curry",
            List.of("200 g paneer", "200 g spinach", "1 tsp cumin"),
            List.of("Simmer the paneer and spinach with the cumin."));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            What is the recipe for a vegetarian paneer curry, without coconut? | kept
            Sure! "How do I make a curry with spinach?"                        | kept
            What is the key ingredient in a Paneer and Spinach Curry?          | format
            Paneer and spinach curry is a Punjabi dish.                        | format
            Can you give me a recipe?                                          | format
            What is the recipe for a vegan spinach curry?                      | diet
            Give me a recipe for a paneer curry without spinach.               | excluded
            Give me a recipe for a curry with paneer and okra.                 | missing
            <think>A curry.</think> How do I make a spinach curry?             | thinking
            """)
    void aTeachersRequestMustAskForItsRecipe(String written, String outcome) {
        assertThat(outcome(CHECKS.writtenRequest(written, CURRY))).isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Replace the paneer with firm tofu.                           | kept
            <think> </think> Use firm tofu instead.                      | kept
            Use halloumi instead of paneer.                              | diet
            Okay, the user is asking about a swap, so I should say tofu. | thinking
            Use tofu. Use tofu. Use tofu.                                | repetition
            Tofu.                                                        | format
            """)
    void adviceMustKeepTheDiet(String written, String outcome) {
        assertThat(outcome(CHECKS.writtenAdvice("What replaces paneer in a vegan curry?", written)))
                .isEqualTo(outcome);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Chana Palak | 1 tbsp oil         | kept
            Gobi Aloo   | 1 tbsp oil         | title
            Chana Palak | 1 cup salt         | nonsense
            Chana Palak | 1 tbsp ghee        | diet
            Chana Palak | 1 tbsp coconut oil | excluded
            Chana Palak | 1 tbsp zorblatt    | unknown_ingredient
            """)
    void aRecipeMustKeepItsRequestAndItsTitle(String title, String fat, String outcome) {
        String written = new Answer(
                        title,
                        List.of("2 cups chickpeas", "200 g spinach", "1 tsp cumin", fat),
                        List.of("Simmer the chickpeas and spinach with the cumin."))
                .markdown();

        assertThat(outcome(CHECKS.writtenRecipe("a vegan curry with chickpeas and spinach, no coconut", written, true)))
                .isEqualTo(outcome);
    }

    @Test
    void aRecipeIsKeptWithoutTheTalkAroundIt() {
        String written = "Sure! Here is your recipe:\n\n" + CURRY.markdown() + "\n\nEnjoy!";

        assertThat(CHECKS.writtenRecipe("a curry", written, true).answer()).isEqualTo(CURRY.markdown());
    }

    private static String outcome(CheckedRow verdict) {
        return verdict.rejection() == null
                ? "kept"
                : verdict.rejection().reason().toString();
    }
}
