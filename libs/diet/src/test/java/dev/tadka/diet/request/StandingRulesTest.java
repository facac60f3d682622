package dev.tadka.diet.request;

import static dev.tadka.diet.request.RequestCasesTest.summary;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.StandingRules.Part;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StandingRulesTest {
    private final RequestReader reader = new RequestReader(Lexicon.builtIn());

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            No peanuts/sesame/soy                        | no peanuts, sesame, soy
            vegan, peanuts = allergy                     | diet vegan; allergy peanuts
            sesme allergy                                | allergy sesme, sesame
            Allergies:/- egg/- zarbit//Dislikes: okra    | no okra; allergy egg, zarbit
            vegetarian but eggs are ok                   | diet vegetarian; but eggs
            gluten-free. we love garlic                  | diet gluten-free
            """)
    void readsListsNewLinesAndMisspellings(String text, String rules) {
        assertThat(summary(reader.readRules(text.replace('/', '\n')).rules())).isEqualTo(rules);
    }

    @Test
    void accountsForEveryPart() {
        List<Part> parts =
                reader.readRules("vegan and keto, halal, low salt\nno karela").parts();

        assertThat(parts).extracting(Part::text).containsExactly("vegan and keto", "halal", "low salt", "no karela");
        assertThat(parts)
                .extracting(Part::readAs)
                .containsExactly(List.of("vegan"), List.of("halal"), List.of(), List.of("no bitter gourd"));
        assertThat(parts.get(0).caveat()).contains("\"keto\" cannot be enforced");
        assertThat(parts.get(1).caveat()).contains("ingredients only");
    }

    @Test
    void everyFoodThatADietNamesIsTheLexiconsOwnNameForIt() {
        assertThat(Restriction.all().stream().flatMap(diet -> diet.namedFoods().stream()))
                .isNotEmpty()
                .allSatisfy(name ->
                        assertThat(Lexicon.builtIn().require(name).name()).isEqualTo(name));
    }
}
