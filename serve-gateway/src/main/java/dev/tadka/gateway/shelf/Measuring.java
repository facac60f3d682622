package dev.tadka.gateway.shelf;

import static dev.tadka.cookbook.adapt.Recipe.YIELD;

import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.amount.Scaling;
import dev.tadka.cookbook.amount.Units;
import dev.tadka.cookbook.amount.Yield;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.platform.web.Problems;
import java.util.Arrays;

/** The scale and the units that the cook chose, applied to a recipe's lines. The card and the export share it. */
record Measuring(double factor, Units units, Lexicon lexicon) {
    /**
     * @param amount the start of the line, to be set in bold; may be empty
     * @param unscaled whether the line has an amount that is still for the recipe as written
     */
    record Ingredient(String amount, String rest, boolean unscaled) {}

    static Measuring of(double factor, String units, Lexicon lexicon) {
        if (!(factor >= 0.01 && factor <= 100)) {
            throw Problems.badField("factor", "must be between 0.01 and 100");
        }
        Units chosen = Arrays.stream(Units.values())
                .filter(known -> known.name().equalsIgnoreCase(units))
                .findFirst()
                .orElseThrow(() -> Problems.badField("units", "must be written, cups or grams"));
        return new Measuring(factor, chosen, lexicon);
    }

    Ingredient ingredient(String written) {
        MeasuredLine line = MeasuredLine.parse(written);
        String shown = line.converted(factor, units, lexicon);
        int lead = MeasuredLine.parse(shown).leadLength();
        return new Ingredient(shown.substring(0, lead), shown.substring(lead), factor != 1 && !line.scales());
    }

    String step(String written) {
        return Scaling.step(written, factor, units, lexicon);
    }

    String note(String written) {
        if (!written.startsWith(YIELD)) {
            return step(written);
        }
        return Yield.parse(written.substring(YIELD.length()))
                .map(makes -> YIELD + makes.scaled(factor))
                .orElse(factor == 1 ? written : marked(written));
    }

    /** For where a line has only its text to carry the mark. */
    static String marked(String unscaled) {
        return unscaled + " (not scaled)";
    }
}
