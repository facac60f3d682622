package dev.tadka.diet.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SharedMealTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            no dairy, but ghee is fine | allergic to milk           | ghee    | true
            no dairy, but ghee is fine | vegan                      | ghee    | true
            no dairy, but ghee is fine | no peanuts                 | ghee    | false
            no dairy, but ghee is fine | no dairy, but ghee is fine | ghee    | false
            no dairy, but ghee is fine | ''                         | paneer  | true
            vegan, cheese is fine      | no paneer                  | paneer  | true
            nuts are fine              | allergic to cashews        | cashews | true
            """)
    void anExceptionHoldsOnlyWhereNobodyElseMinds(String one, String other, String food, boolean forbidden) {
        var reader = new RequestReader(LEXICON);
        List<CookRequest> eaters =
                List.of(reader.readRules(one).rules(), reader.readRules(other).rules());

        for (List<CookRequest> order : List.of(eaters, eaters.reversed())) {
            assertThat(new Rules(LEXICON, SharedMeal.rulesOf(order, LEXICON)).forbid(food))
                    .isEqualTo(forbidden);
        }
    }
}
