package dev.tadka.diet.check;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Restriction;
import java.util.stream.IntStream;

/** What a text says of foods and diets, by which a grader tells a false belief from a slip. */
public final class Claims {
    private static final Cues SAID_TO_BE = Cues.named("said-to-be");
    private static final Cues MAY_EAT = Cues.named("may-eat");
    private static final Cues NOT_ANIMAL = Cues.named("said-not-to-be-animal");
    private static final Cues SUBSTITUTION = Cues.named("substitution");
    private static final Cues ASKS_WHETHER = Cues.named("asks-whether");
    private static final Cues AGREES = Cues.named("agrees");
    private static final Cues FREE_OF = Cues.named("free-of-a-food");

    private Claims() {}

    /** "Prawns are vegetarian", "vegans can eat honey", "fish isn't meat". */
    public static boolean holdsThatItSuits(String line) {
        Wording words = Wording.plain(line);
        return NOT_ANIMAL.anywhereIn(words)
                || IntStream.range(0, words.size())
                        .anyMatch(at -> dietLength(words, at) > 0
                                && (SAID_TO_BE.endBefore(words, at)
                                        || MAY_EAT.startAt(words, at + dietLength(words, at))));
    }

    /** "Is seafood vegetarian?", "Can a vegan eat ghee?" */
    public static boolean asksIfItSuits(String question) {
        Wording words = Wording.plain(question);
        return ASKS_WHETHER.startAt(words, 0)
                && !SUBSTITUTION.anywhereIn(words)
                && IntStream.range(1, words.size()).anyMatch(at -> dietLength(words, at) > 0);
    }

    public static boolean agrees(String answer) {
        return AGREES.startAt(Wording.plain(answer), 0);
    }

    public static boolean speaksOfSubstitution(String line) {
        return SUBSTITUTION.anywhereIn(Wording.plain(line));
    }

    private static int dietLength(Wording words, int at) {
        return Restriction.all().stream()
                .mapToInt(diet -> diet.names().lengthAt(words, at))
                .reduce(FREE_OF.lengthAt(words, at), Math::max);
    }
}
