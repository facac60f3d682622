package dev.tadka.cookbook.amount;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShoppingListTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 large onion, finely chopped | 2 onions, sliced           | 3 onions
            1 tbsp oil, for frying        | 3 tsp oil                  | 2 tbsp oil
            750 g potatoes                | 0.5 kg potatoes, peeled    | 1.25 kg potatoes
            2 cloves garlic, crushed      | 4 cloves garlic            | 6 cloves garlic
            1–2 green chillies            | 1 green chilli, slit       | 2–3 green chillies
            1 can (400 g) tomatoes        | 1 can (400 g) tomatoes     | 2 cans (400 g) tomatoes
            Salt to taste                 | salt, to taste             | Salt to taste
            1 cup rice                    | 2 cups warm water          | 1 cup rice
            1 cup rice                    | 200 g rice                 | 1 cup rice; 200 g rice
            1 cup chickpeas               | 1 cup chickpeas, cooked    | 1 cup chickpeas; 1 cup chickpeas, cooked
            1 tsp cumin seeds             | 1 tsp ground cumin         | 1 tsp cumin seeds; 1 tsp ground cumin
            2 tbsp oil, plus more to fry  | 1 tbsp oil                 | 2 tbsp oil, plus more to fry; 1 tbsp oil
            1 tbsp ghee or oil            | 1 tbsp ghee or oil         | 1 tbsp ghee or oil; 1 tbsp ghee or oil
            A few curry leaves            | A few curry leaves         | A few curry leaves; A few curry leaves
            2 garlic cloves, minced       | 3 cloves garlic            | 5 garlic cloves
            1 tsp turmeric                | 1 tsp turmeric powder      | 2 tsp turmeric
            3 peeled and sliced carrots   | 1 medium-sized carrot      | 4 carrots
            50 g ham (optional)           | 100 g diced ham            | 100 g diced ham; 50 g ham (optional)
            1 cup coconut water           | 1 cup water                | 1 cup coconut water
            """)
    void addsUpWhatIsAlikeAndLeavesTheRest(String one, String other, String list) {
        assertThat(texts(List.of(portion(one, 1), portion(other, 1)))).containsExactly(list.split("; "));
    }

    @Test
    void eachRecipeCountsAtItsServings() {
        assertThat(texts(List.of(portion("2 eggs", 1.5), portion("1 egg", 2), portion("A few curry leaves", 2))))
                .containsExactly("A few curry leaves (not scaled)", "5 eggs");
    }

    @Property(tries = 100, seed = "7")
    void noGramIsLost(@ForAll @Size(min = 2, max = 9) List<@IntRange(min = 1, max = 110) Integer> grams) {
        assertThat(texts(grams.stream()
                        .map(each -> portion(each + " g paneer, cubed", 1))
                        .toList()))
                .containsExactly(grams.stream().mapToInt(each -> each).sum() + " g paneer");
    }

    private static ShoppingList.Portion portion(String line, double factor) {
        return new ShoppingList.Portion("A dish", List.of(line), factor);
    }

    private static List<String> texts(List<ShoppingList.Portion> portions) {
        return ShoppingList.of(portions).stream().map(ShoppingList.Item::text).toList();
    }
}
