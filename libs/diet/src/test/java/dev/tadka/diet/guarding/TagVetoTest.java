package dev.tadka.diet.guarding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class TagVetoTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            a dal                             | non_vegetarian | milk    | 1 cup lentils     | false
            a dal, no dairy                   | vegan          | milk    | 1 cup lentils     | true
            a dairy-free dal                  | vegan          | milk    | 1 cup lentils     | true
            a vegan dal                       | vegan          | milk    | 1 cup lentils     | true
            a vegan dal                       | vegan          | mustard | 1 cup lentils     | false
            a vegan dal                       | vegetarian     | ''      | 1 cup lentils     | true
            a vegetarian dal                  | vegetarian     | milk    | 1 cup lentils     | false
            a vegetarian dal                  | non_vegetarian | ''      | 1 cup lentils     | true
            a vegetarian dal                  | uncertain      | ''      | 1 cup lentils     | true
            a vegetarian dal                  | flexitarian    | ''      | 1 cup lentils     | true
            a nut-free dal                    | vegan          | peanuts | 1 cup lentils     | true
            a dal, allergic to shellfish      | vegan          | molluscs | 1 cup lentils    | true
            a dal, no dairy, but ghee is fine | vegetarian     | milk    | 2 tbsp ghee       | false
            a dal, no dairy, but ghee is fine | vegetarian     | milk    | 1 cup lentils     | true
            a pescatarian curry               | non_vegetarian | fish    | 2 salmon fillets  | false
            a pescatarian curry               | non_vegetarian | ''      | 1 cup lentils     | true
            a Jain dal                        | vegetarian     | milk    | 2 tbsp ghee       | false
            a Jain dal                        | vegetarian     | eggs    | 2 tbsp ghee       | true
            a dal without cream               | vegetarian     | milk    | 2 tbsp ghee       | false
            a dal, allergic to cashews        | vegan          | nuts    | 1 cup lentils     | true
            a dal, allergic to wheat          | vegan          | gluten  | 1 cup lentils     | true
            a dal without onion               | non_vegetarian | milk    | 1 cup lentils     | false
            """)
    void aTagVetoesUnlessAFoodThatSheEatsExplainsIt(
            String request, String diet, String allergen, String line, boolean vetoed) {
        List<String> allergens = allergen.isEmpty() ? List.of() : List.of(allergen);

        assertThat(veto(request).vetoes(diet, allergens, List.of(line))).isEqualTo(vetoed);
    }

    @ParameterizedTest
    @EnumSource
    void eachAllergenVetoesForItsOwnAllergy(Allergen allergen) {
        TagVeto veto = veto("a dal, I am allergic to " + allergen);

        assertThat(veto.vetoes("vegan", List.of(allergen.wireName()), List.of("1 cup lentils")))
                .isTrue();
        assertThat(veto.vetoes("vegan", List.of(), List.of("1 cup lentils"))).isFalse();
    }

    private static TagVeto veto(String request) {
        return new TagVeto(Lexicon.builtIn(), new RequestReader(Lexicon.builtIn()).read(request));
    }
}
