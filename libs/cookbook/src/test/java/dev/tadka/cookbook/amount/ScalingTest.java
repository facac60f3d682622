package dev.tadka.cookbook.amount;

import static org.assertj.core.api.Assertions.assertThat;

import org.jspecify.annotations.Nullable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScalingTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Add 2 cups of water and boil for 10 minutes.  | Add 4 cups of water and boil for 10 minutes.
            Heat 1 tbsp oil in a 2 litre pan.             | Heat 2 tbsp oil in a 2 litre pan.
            Beat in 1 egg and 100 g sugar.                | Beat in 2 eggs and 200 g sugar.
            Pour in half a cup of milk.                   | Pour in 1 cup of milk.
            Divide the dough into 8 balls. Rest them.     | Divide the dough into 16 balls. Rest them.
            Fry in 1 tbsp oil for 2 minutes on each side. | Fry in 2 tbsp oil for 2 minutes on each side.
            Add 1 tsp each cumin and salt.                | Add 2 tsp each cumin and salt.
            """)
    void doublesFoodAndWater(String step, String doubled) {
        assertThat(Scaling.step(step, 2)).isEqualTo(doubled);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Bake at 180°C (350°F) for 25 to 30 minutes in a 20 cm tin.",
                "Heat the oven to 180 C, or gas mark 4.",
                "Pressure cook for 3 whistles.",
                "Heat half of the oil, and add a third of the onions.",
                "Grease a 2-quart baking dish and a 2 lb loaf tin.",
                "Pour 1/4 cup of the batter into the pan.",
                "Put 1 tbsp of jam on each.",
                "Add the milk, 1 tbsp at a time.",
                "Cut the potato into 4 pieces, 1 inch thick.",
                "Pour into a cup and serve."
            })
    void leavesWhatDoesNotGrowWithTheRecipe(String step) {
        assertThat(Scaling.step(step, 2)).isEqualTo(step);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            4                   | 4 | 8
            Serves 4-6          | 4 | Serves 8–12
            2 large portions    | 2 | 4 large portions
            12 buns             |   | 24 buns
            Makes 1 loaf        |   | Makes 2 loaves
            8 servings (6 cups) | 8 | 16 servings (12 cups)
            1 for each person   |   | 1 for each person
            12 buns (serves 6)  | 6 | 24 buns (serves 12)
            """)
    void readsAYield(String text, @Nullable Integer servings, String doubled) {
        Yield makes = Yield.parse(text).orElseThrow();
        assertThat(makes.servings().stream().boxed().findFirst().orElse(null)).isEqualTo(servings);
        assertThat(makes.scaled(2)).isEqualTo(doubled);
    }
}
