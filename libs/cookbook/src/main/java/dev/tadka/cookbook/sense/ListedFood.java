package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.amount.Densities;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.IngredientLine;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * One line of an ingredient list, read.
 *
 * @param head the food that the line is about: the stock of "2 cups chicken stock, or water"
 * @param grams 0 when the line does not tell
 */
record ListedFood(
        MeasuredLine measured,
        Wording words,
        IngredientLine read,
        @Nullable Mention head,
        double grams,
        List<String> foodStems) {
    static ListedFood of(String line, Lexicon lexicon) {
        MeasuredLine measured = MeasuredLine.parse(line);
        IngredientLine read = lexicon.readIngredientLine(line);
        Mention head = null;
        for (Mention mention : read.mentions()) {
            if (head != null && !line.substring(head.end(), mention.start()).isBlank()) {
                break;
            }
            // In "garlic cloves" and "chicken thighs" the second word is only a part of the first.
            if (head == null || !SenseCues.PART.anywhereIn(Wording.plain(mention.text()))) {
                head = mention;
            }
        }
        return new ListedFood(
                measured,
                Wording.plain(line),
                read,
                head,
                Densities.grams(measured, lexicon).orElse(0),
                Wording.stems(measured.food()));
    }

    String text() {
        return measured.text();
    }

    @Nullable
    Ingredient food() {
        return head == null ? null : head.ingredient();
    }

    /** As the line has it. */
    String name() {
        return (head == null ? measured.food() : head.text()).toLowerCase(Locale.ROOT);
    }

    boolean is(FoodGroup group) {
        return group.has(food());
    }

    boolean says(String cues) {
        return SenseCues.get(cues).anywhereIn(words);
    }

    /** Whether it is ground, dried or a seed, by the words before any comma or bracket. */
    boolean isDry() {
        return SenseCues.get("dry").anywhereIn(Wording.plain(text().split("[,(]", 2)[0]));
    }

    List<Ingredient> foods() {
        return read.mentions().stream().map(Mention::ingredient).toList();
    }

    /** Whether it begins with a figure. "An egg" is as often a scrap of prose that was taken for a line. */
    boolean isMeasured() {
        return measured.leadLength() > 0 && !Character.isLetter(text().charAt(0)) && !says("numbered");
    }

    boolean isByMeasure() {
        return measured.amount().filter(amount -> amount.unit().measures()).isPresent();
    }

    /** By its kind or by its words: "the coriander" may be the ground coriander. */
    boolean isMeantBy(Mention mention) {
        return foods().stream().anyMatch(food -> food.isA(mention.ingredient()))
                || Wording.stems(name()).containsAll(Wording.stems(mention.text()));
    }

    /** Whether one of these foods is the line's, or what that is a kind of. */
    boolean isAmong(List<Mention> mentions) {
        Ingredient food = food();
        return food != null && mentions.stream().anyMatch(mention -> food.isA(mention.ingredient()));
    }

    /** Whether the line is one food that surely goes into the dish. */
    boolean isPlain() {
        return head != null && !says("aside") && !says("choice");
    }
}
