package dev.tadka.diet.request;

import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;

/** Finds the names of diets in a text. "X-free" is read by {@link FreeFrom}. */
final class DietWords {
    private static final Cues LOOSELY_VEGETARIAN = Cues.named("loosely-vegetarian");
    private static final Cues MEANS_VEGETABLES = Cues.named("means-vegetables");
    private static final Cues DENIED = Cues.named("diet-denied");
    private static final Cues OF_ONE_INGREDIENT = Cues.named("of-one-ingredient");
    private static final Cues OPENS_WHETHER = Cues.named("opens-whether");
    private static final Cues ENDS_WHETHER = Cues.named("ends-whether");
    private static final Cues ASKS_OF_A_DIET = Cues.named("asks-of-a-diet");

    private DietWords() {}

    enum Force {
        /** It is the rule. */
        FIRM,
        /** It is the rule unless the request names something that breaks it: "veggie stir-fry with chicken". */
        LOOSE,
        /** "I'm not vegan." */
        DENIED
    }

    /** A diet's name, between two offsets of the text. */
    record Named(Restriction diet, Force force, int start, int end) {}

    static List<Named> in(Wording plain) {
        var found = new ArrayList<Named>();
        for (int at = 0; at < plain.size(); at++) {
            for (Restriction diet : Restriction.all()) {
                int length = diet.names().lengthAt(plain, at);
                if (length > 0) {
                    Force force = force(plain, at);
                    int start = plain.at(at).start();
                    // "Non-vegetarian" stays in the text, where it is read as the name of a food.
                    boolean namesMeat = force == Force.DENIED
                            && plain.at(at - 1).is("non")
                            && plain.at(at).is("vegetarian");
                    found.add(new Named(
                            diet,
                            force,
                            start,
                            namesMeat ? start : plain.at(at + length - 1).end()));
                }
            }
            if (LOOSELY_VEGETARIAN.startAt(plain, at) && !MEANS_VEGETABLES.startAt(plain, at - 1)) {
                Force force = plain.at(at - 1).is("no") || DENIED.endBefore(plain, at) ? Force.DENIED : Force.LOOSE;
                found.add(new Named(
                        Restriction.VEGETARIAN,
                        force,
                        plain.at(at).start(),
                        plain.at(at).start()));
            }
        }
        return found;
    }

    /** Whether a question is about the diet between two offsets: "is ghee vegan?", but not "a vegan ghee?". */
    static boolean isAskedAbout(Wording plain, int start, int end) {
        int at = plain.indexFrom(start);
        return ASKS_OF_A_DIET.endBefore(plain, at)
                || (OPENS_WHETHER.endBefore(plain, at)
                        && ENDS_WHETHER.startAt(plain, Math.max(at + 1, plain.indexFrom(end))));
    }

    private static Force force(Wording plain, int at) {
        // "Nothing non-vegetarian" denies the denial.
        boolean twice = plain.at(at - 1).is("non")
                && (plain.at(at - 2).is("no") || plain.at(at - 2).is("nothing"));
        if (DENIED.endBefore(plain, at) && !twice) {
            return Force.DENIED;
        }
        return OF_ONE_INGREDIENT.startAt(plain, at - 1) || plain.at(at + 1).is("option") ? Force.LOOSE : Force.FIRM;
    }
}
