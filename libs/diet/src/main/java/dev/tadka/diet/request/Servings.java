package dev.tadka.diet.request;

import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.Wording;
import java.util.List;
import java.util.Optional;

/** Reads how many people a request is for. */
final class Servings {
    private static final int MOST = 500;
    private static final List<String> NUMBERS = List.of(
            "one",
            "two",
            "three",
            "four",
            "five",
            "six",
            "seven",
            "eight",
            "nine",
            "ten",
            "eleven",
            "twelve",
            "thirteen",
            "fourteen",
            "fifteen",
            "sixteen",
            "seventeen",
            "eighteen",
            "nineteen",
            "twenty");
    private static final Cues ALONE = Cues.of("just|only for me|myself; for just|only me|myself; for myself");
    private static final Cues COUPLE = Cues.of("for a couple .|,");
    private static final Cues BEFORE = Cues.of("""
            for|serves|serve|serving|feeds|feed|feeding; family|party|group of; servings|serves|portions :
            for|serves|feeds about|around|the""");
    private static final Cues AFTER =
            Cues.words("servings serving people persons person portions portion guests adults pax ppl plates");
    private static final Cues OTHER_UNITS = Cues.words("""
            minute minutes min mins hour hours hr hrs day days week weeks month months year years yr seconds night
            nights dollars euros pounds rupees bucks calories kcal g grams kg cup cups tbsp tsp degrees pm am pot pan""");

    private Servings() {}

    static Optional<Integer> in(Wording wording) {
        for (int at = 0; at < wording.size(); at++) {
            if (ALONE.startAt(wording, at)
                    && !wording.at(at + ALONE.lengthAt(wording, at)).is("and")) {
                return Optional.of(1);
            }
            if (COUPLE.startAt(wording, at)) {
                return Optional.of(2);
            }
            int number = numberAt(wording, at);
            boolean counted = BEFORE.endBefore(wording, at)
                    && !OTHER_UNITS.within(wording, at + 1, at + (numberAt(wording, at + 1) > 0 ? 3 : 2))
                    && !wording.at(at + 1).isFood();
            if (number > 0 && number <= MOST && (counted || AFTER.startAt(wording, at + 1))) {
                return Optional.of(number);
            }
        }
        return Optional.empty();
    }

    private static int numberAt(Wording wording, int at) {
        String word = wording.at(at).word();
        return word.matches("[0-9]{1,3}") ? Integer.parseInt(word) : NUMBERS.indexOf(word) + 1;
    }
}
