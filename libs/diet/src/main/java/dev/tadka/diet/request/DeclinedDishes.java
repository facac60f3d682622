package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/** "Not banana bread again" refuses one dish, and neither bananas nor bread. */
final class DeclinedDishes {
    private static final Cues DISH_WORD = Cues.named("dish-word");
    private static final Cues CONDIMENT = Cues.named("condiment");
    private static final Cues WEARY_OF = Cues.named("weary-of");
    private static final Cues WEARY_AFTER = Cues.named("weary-after");
    private static final Cues HARM = Cues.named("harm");

    private DeclinedDishes() {}

    /** The line with the two words of each such dish as one refused name. */
    static ReadLine joinedIn(ReadLine line) {
        Wording wording = line.wording();
        if (HARM.anywhereIn(wording)) {
            return line;
        }
        Set<Ingredient> namedBefore = new HashSet<>();
        var mentions = new ArrayList<FoodMention>();
        var explained = (BitSet) line.explained().clone();
        int joined = -1;
        for (FoodMention food : line.mentions()) {
            int at = food.index();
            boolean opensADish = food.role() == FoodRole.REFUSED
                    && food.ingredient() != null
                    && !DISH_WORD.startAt(wording, at)
                    && wording.at(at + 1).isFood()
                    && DISH_WORD.startAt(wording, at + 1)
                    && !CONDIMENT.startAt(wording, at + 1);
            boolean afterNot = wording.at(at - 1).is("not");
            // "No peanut noodles" may well refuse peanuts, so it takes words that show that the dish alone is meant.
            boolean weary = WEARY_OF.endBefore(wording, at)
                    || (WEARY_AFTER.startAt(wording, at + 2)
                            && (afterNot || !wording.at(at + 2).is("again")))
                    || (afterNot && namedBefore.contains(food.ingredient()));
            if (opensADish && weary) {
                mentions.add(new FoodMention(at, wording.written(at, at + 2), null, FoodRole.REFUSED, "declined-dish"));
                explained.set(at, wording.at(at + 2).is("again") ? at + 3 : at + 2);
                joined = at + 1;
            } else if (at != joined) {
                mentions.add(food);
                Stream.ofNullable(food.ingredient())
                        .filter(_ -> Placing.OPEN.contains(food.role()))
                        .forEach(namedBefore::add);
            }
        }
        return new ReadLine(line.kind(), wording, mentions, line.unknown(), explained);
    }
}
