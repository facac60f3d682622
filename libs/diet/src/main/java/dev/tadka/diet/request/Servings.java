package dev.tadka.diet.request;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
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
    private static final Cues ALONE = Cues.named("alone");
    private static final Cues COUPLE = Cues.named("couple");
    private static final Cues BEFORE = Cues.named("before-servings");
    private static final Cues AFTER = Cues.named("after-servings");
    private static final Cues OTHER_UNITS = Cues.named("other-unit");

    private static final Cues MULTIPLES = Cues.of(List.of("@half-batch|@double-batch|@triple-batch"));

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

    /** After "double it", a number that she gave earlier no longer holds. */
    static boolean areMultiplied(Wording wording) {
        return MULTIPLES.anywhereIn(wording);
    }

    private static int numberAt(Wording wording, int at) {
        String word = wording.at(at).word();
        return word.matches("[0-9]{1,3}") ? Integer.parseInt(word) : NUMBERS.indexOf(word) + 1;
    }
}
