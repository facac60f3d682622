package dev.tadka.gateway.cooking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gateway.DishKind;
import dev.tadka.contract.gateway.Understood;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gateway.guard.GuardLimits;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.household.MealRules;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OrdersTest {
    private final Orders orders =
            new Orders(() -> GuardRules.of(Lexicon.builtIn(), new GuardLimits(1, 1, 0, 1)), _ -> false);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            What can I use instead of cream in a vegan soup? | ANSWER
            how long do I soak chickpeas                     | ANSWER
            Why is my dal bitter?                            | ANSWER
            Can I freeze it?                                 | ANSWER
            a good substitute for tamarind                   | ANSWER
            How do I make it less salty?                     | ANSWER
            How do I make aloo gobi?                         | RECIPE
            What can I cook with potatoes?                   | RECIPE
            Can I have a vegan korma?                        | RECIPE
            Do you have a recipe for dal?                    | RECIPE
            how about a soup                                 | RECIPE
            a korma with tofu instead of paneer              | RECIPE
            """)
    void tellsAQuestionFromARequestForADish(String text, DishKind kind) {
        assertThat(orders.read(text, List.of(), MealRules.NONE).kind()).isEqualTo(kind);
    }

    @Test
    void aFollowUpKeepsTheEarlierRulesAndTheStandingOnes() {
        Order order = orders.read(
                "less spicy",
                List.of("a curry with spinach, no coconut", "Can I freeze it?"),
                MealRules.of(Map.of("everyone", "always vegan, never peanuts"), Lexicon.builtIn()));

        Understood understood = order.summary();
        assertThat(understood.diets()).containsExactly("vegan");
        assertThat(understood.excluded()).contains("coconut", "peanuts");
        assertThat(understood.wanted()).containsExactly("spinach");
        assertThat(order.prompt())
                .contains("a curry with spinach", "less spicy", "vegan, no peanuts")
                .doesNotContain("freeze");
    }
}
