package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Link;
import java.util.List;
import java.util.Set;

/** Tells a ready dish from the food that it is named after: "1 can chili" is a stew, and "1 chili" a pod. */
final class CannedDishes {
    private static final int REACH = 6;
    private static final Set<String> OF_A_DISH = Set.of(
            "can",
            "canned",
            "tin",
            "tinned",
            "cup",
            "bowl",
            "pint",
            "quart",
            "leftover",
            "prepared",
            "homemade",
            "bean");
    private static final Set<String> OF_THE_FOOD =
            Set.of("chopped", "diced", "sliced", "minced", "crushed", "ground", "dried", "fresh", "whole", "pickled");

    private CannedDishes() {}

    /** The dish that the term at this place of an ingredient line means, or else its own entry. */
    static Entry meant(Entry entry, TermSequence reading, int at) {
        List<Entry> dishes = entry.linked(Link.CANNED);
        if (dishes.isEmpty()
                || !reading.isIngredientLine()
                || reading.lastWord(at).plural()
                || reading.stem(at).isEmpty()
                || describesNext(reading, at)) {
            return entry;
        }
        boolean dish = false;
        for (int other = at - REACH; other <= at + REACH; other++) {
            if (OF_THE_FOOD.contains(reading.stem(other))) {
                return entry;
            }
            dish |= OF_A_DISH.contains(reading.stem(other));
        }
        return dish ? dishes.getFirst() : entry;
    }

    private static boolean describesNext(TermSequence reading, int at) {
        Entry next = reading.entry(at + 1);
        return next != null && reading.joined(at + 1) && (next.isFood() || next.is(Entry.Flag.PART));
    }
}
