package dev.tadka.cookbook.household;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PastedRecipeTest {
    /** A slash parts the lines. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            Aloo Jeera / Samagri: / 4 aloo uble hue / namak / Vidhi: / Tel garam karo.                   | Aloo Jeera | 4 aloo uble hue / namak | Tel garam karo.
            दाल / सामग्री / 1 कप दाल / विधि / दाल उबालें।                                                      | दाल        | 1 कप दाल                | दाल उबालें।
            Suji Halwa / Suji - 1 katori / Ghee - 2 tbsp / Roast the suji / Add water                    | Suji Halwa | Suji - 1 katori / Ghee - 2 tbsp | Roast the suji / Add water
            [1/3/26, 8:14 PM] Mum: Hi! / Shrikhand / Serves 4 / 500g curd / Whisk till smooth            | Shrikhand  | 500g curd               | Whisk till smooth
                        From: a@example.org / Subject: Fwd: Rasam / Hi all, / 2 tomatoes / Boil them. / Thanks, / Mum | Rasam    | 2 tomatoes              | Boil them.
            Dad: French toast / Dad: 2 eggs / Me: then? / Dad: Beat the eggs                             | French toast | 2 eggs                | Beat the eggs
            Curd rice is easy, you need 2 cups rice, 1 cup curd and salt. Mix them.                      | Curd rice  | 2 cups rice / 1 cup curd / salt | Mix them.
            Raita Ingredients: 1 cucumber • 1 cup curd Method: 1. Grate it 2. Stir                       | Raita      | 1 cucumber / 1 cup curd | Grate it / Stir
            Kheer /  ☐ 1 litre milk / ☐ sugar / 1) Boil the milk / 2) Sweeten it                          | Kheer      | 1 litre milk / sugar    | Boil the milk / Sweeten it
            🍜 Maggi 🍜 / You need: noodles, 1 egg / How to: / 👉 Boil noodles / #food #quick            | Maggi      | noodles / 1 egg         | Boil noodles
            Skip to content / Paneer Tikka / Ingredients / For the paste / curd / Method / Grill. / Related posts / Egg Curry | Paneer Tikka | ## For the paste / curd | Grill.
            """)
    void sortsWhatPeoplePaste(String text, String title, String ingredients, String steps) {
        var pasted = new PastedRecipe(text.replace(" / ", "\n"), Lexicon.builtIn());

        assertThat(List.of(
                        pasted.title(), String.join(" / ", pasted.ingredients()), String.join(" / ", pasted.steps())))
                .containsExactly(title, ingredients, steps);
    }

    @Test
    void aWarningBeforeTheListIsKept() {
        assertThat(new PastedRecipe(
                                "Korma\nCareful, our masala has cashews in it.\n1 tsp masala\nFry it.",
                                Lexicon.builtIn())
                        .notes())
                .containsExactly("Careful, our masala has cashews in it.");
    }
}
