package dev.tadka.gen.plan;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.Answer;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gen.rows.RowAttempt;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecipeTailoringTest {

    private static final RecipeTailoring TAILOR = RecipeTailoring.of(
            StoredJson.MAPPER.readValue("{\"tailored\": true}", DatasetSettings.class), Lexicon.builtIn());
    private static final String SUPPER = new Answer(
                    "Sunday Supper",
                    List.of("1 tbsp oil", "1 tbsp soy sauce", "200 g spinach", "2 cups chickpeas"),
                    List.of("Simmer."))
            .markdown();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a vegan Punjabi curry with chickpeas and spinach, no coconut | Vegan Punjabi Chickpeas and Spinach Curry | 2 cups chickpeas
            a dish with soy sauce, no pasta                              | Soy Sauce                                 | 1 tbsp soy sauce
            How do I make Sunday Supper with spinach?                    | Sunday Supper                             | 200 g spinach
            something vegan                                              | Sunday Supper                             | 1 tbsp oil
            Give me a vegan version of a chicken and spinach stew        | Vegan Spinach Stew                        | 200 g spinach
            a curry with spinach and okra                                | Sunday Supper                             | 1 tbsp oil
            """)
    void aRecipeLeadsWithWhatWasAskedForWhereItHasThat(String request, String title, String firstIngredient) {
        Answer fitted = Answer.parse(fit(request, SUPPER));

        assertThat(fitted.title()).isEqualTo(title);
        assertThat(fitted.ingredients()).hasSize(4).startsWith(firstIngredient);
    }

    @Test
    void anAnswerThatHoldsMoreThanARecipeStaysWhole() {
        String withNote = "My aunt's way.\n\n" + SUPPER;

        assertThat(fit("a curry with spinach", withNote)).isEqualTo(withNote);
    }

    private static String fit(String request, String answer) {
        return TAILOR.fit(new RowAttempt(
                        "template-1",
                        1,
                        "recipe",
                        "template",
                        "corpus",
                        null,
                        "",
                        request,
                        answer,
                        null,
                        List.of(),
                        null))
                .answer();
    }
}
