package dev.tadka.cookbook.sense;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Optional;

/** One step of a recipe, read. */
record Step(Wording words, List<Mention> mentions) {
    static Step of(String text, Lexicon lexicon) {
        return new Step(Wording.plain(text), lexicon.mentions(text));
    }

    String text() {
        return words.text();
    }

    boolean says(String cues) {
        return SenseCues.get(cues).anywhereIn(words);
    }

    /** Where it first names a listed food, or what that is a kind of. */
    Optional<Mention> naming(ListedFood listed) {
        Ingredient food = listed.food();
        return mentions.stream()
                .filter(mention -> food != null
                        && (food.isA(mention.ingredient())
                                || mention.ingredient().isA(food)))
                .findFirst();
    }
}
