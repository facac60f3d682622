package dev.tadka.cookbook.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found.
 *
 * @param dish the words by which she named a dish; null when she named none, or only a kind
 * @param matches best first; empty when nothing is near
 * @param anyOfHerFoods whether her foods are only what she has at hand, so that a recipe may leave some unused
 * @param anyDish whether any savoury dish of her foods will do, since she names no kind, course or cuisine
 * @param toBringIn the lexicon's names of foods that she spoke of and a match should be given, the chief one first
 */
public record Found(
        @Nullable String dish, List<Match> matches, boolean anyOfHerFoods, boolean anyDish, List<String> toBringIn) {
    public Found {
        matches = List.copyOf(matches);
        toBringIn = List.copyOf(toBringIn);
    }

    public boolean has(Nearness nearness) {
        return matches.stream().anyMatch(match -> match.nearness() == nearness);
    }
}
