package dev.tadka.ingestion.read.recipe;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ListCellsTest {

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", quoteCharacter = '`', textBlock = """
            1 onion, finely chopped, 2 eggs, salt, to taste => 1 onion, finely chopped / 2 eggs / salt, to taste
            1,5 kg pears, stock (veal, or beef), smoked ham => 1,5 kg pears / stock (veal, or beef) / smoked ham
            1 onion, red; 2 eggs                            => 1 onion, red / 2 eggs
            ['baker's yeast', "1 egg, raw", 'caf\\xe9']     => baker's yeast / 1 egg, raw / café
            {"salt","ground beef"}                          => salt / ground beef
            salt<br>pepper, black                           => salt / pepper, black
            """)
    void splitsIngredients(String cell, String expected) {
        assertThat(String.join(" / ", ListCells.ingredients(cell))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = "=>", textBlock = """
            1. Heat to mark 4. Wait. 2. Bake.  => Heat to mark 4. Wait. / Bake.
            Add 1 tsp. Salt now. Stir; serve.  => Add 1 tsp. Salt now. / Stir; serve.
            chop; fry; serve                   => chop / fry / serve
            Chop.; Fry.                        => Chop. / Fry.
            1.5 hours later, serve.            => 1.5 hours later, serve.
            """)
    void splitsSteps(String cell, String expected) {
        RecipeDraft draft = new RecipeDraft();
        ListCells.steps(cell).forEach(draft::step);

        assertThat(String.join(" / ", draft.steps())).isEqualTo(expected);
    }
}
