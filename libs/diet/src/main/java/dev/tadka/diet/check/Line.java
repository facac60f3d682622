package dev.tadka.diet.check;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.Rules;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.List;

/**
 * One line of an answer, read.
 *
 * @param unknown the words of an ingredient line that the lexicon does not know
 */
record Line(Wording wording, List<Use> uses, List<String> unknown) {

    static Line read(String text, LineKind kind, Rules rules, Lexicon lexicon) {
        IngredientLine read = kind == LineKind.INGREDIENT
                ? lexicon.readIngredientLine(text)
                : new IngredientLine(lexicon.mentions(text), List.of());
        Wording wording = Wording.of(text, read.mentions(), rules.ownWords());
        var usage = new Usage(wording, kind);
        var uses = new ArrayList<Use>();
        for (int food : wording.foods()) {
            if (usage.uses(food)) {
                String words = wording.written(food, food + 1);
                List<Ingredient> kinds = Qualifiers.of(wording, food, lexicon);
                if (kinds.isEmpty() || wording.at(food).ingredient() == null) {
                    uses.add(new Use(food, words, wording.at(food).ingredient()));
                } else {
                    kinds.forEach(narrowed -> uses.add(new Use(food, words, narrowed)));
                }
            }
        }
        return new Line(wording, List.copyOf(uses), read.unknown());
    }

    String text() {
        return wording.text().strip();
    }
}
