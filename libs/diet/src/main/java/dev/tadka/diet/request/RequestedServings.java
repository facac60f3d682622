package dev.tadka.diet.request;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Optional;

/** Reads how many people a request is for. */
final class RequestedServings {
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
    private static final List<String> HINDI_NUMBERS =
            List.of("ek", "do", "teen", "char|chaar", "panch|paanch", "che|chhe|chah", "saat", "aath", "nau", "das");
    private static final Cues HINDI_PEOPLE = Cues.named("hindi-people");
    private static final Cues GROUP = Cues.named("group-of-people");
    private static final Cues HERSELF_AND = Cues.named("herself-and");
    private static final Cues ALONE = Cues.named("alone");
    private static final Cues COUPLE = Cues.named("couple");
    private static final Cues BEFORE = Cues.named("before-servings");
    private static final Cues AFTER = Cues.named("after-servings");
    private static final Cues OTHER_UNITS = Cues.named("other-unit");

    private static final Cues MULTIPLES = Cues.of(List.of("@half-batch|@double-batch|@triple-batch"));

    private RequestedServings() {}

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
            if (number == 0) {
                continue;
            }
            int withHer = HERSELF_AND.endBefore(wording, at) && GROUP.startAt(wording, at + 1) ? 1 : 0;
            int others = withHer + groupsAfter(wording, at);
            boolean ofPeople = AFTER.startAt(wording, at + 1) || HINDI_PEOPLE.startAt(wording, at + 1);
            if (number + others <= MOST && (counted || ofPeople || others > 0)) {
                return Optional.of(number + others);
            }
        }
        return Optional.empty();
    }

    /** After "double it", a number that she gave earlier no longer holds. */
    static boolean areMultiplied(Wording wording) {
        return MULTIPLES.anywhereIn(wording);
    }

    /** How many the groups after the one at an index come to: the children of "2 adults and 3 kids". */
    private static int groupsAfter(Wording wording, int first) {
        int sum = 0;
        int at = first;
        while (GROUP.startAt(wording, at + 1) && sum <= MOST) {
            at += wording.at(at + 2).is("and") || wording.at(at + 2).is(",") ? 3 : 2;
            int number = wording.at(at).is("a") ? 1 : numberAt(wording, at);
            if (number == 0 || !GROUP.startAt(wording, at + 1)) {
                break;
            }
            sum += number;
        }
        return sum;
    }

    private static int numberAt(Wording wording, int at) {
        String word = wording.at(at).word();
        if (HINDI_PEOPLE.startAt(wording, at + 1)) {
            for (int number = 1; number <= HINDI_NUMBERS.size(); number++) {
                if (word.matches(HINDI_NUMBERS.get(number - 1))) {
                    return number;
                }
            }
        }
        return word.matches("[0-9]{1,3}") ? Integer.parseInt(word) : NUMBERS.indexOf(word) + 1;
    }
}
