package dev.tadka.gateway.guard;

import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** What a step's words tell of its place in a method. These are signs only: none of them ends a recipe. */
final class StepCues {
    private static final Pattern SERVES =
            Pattern.compile("(?i)^garnish\\b|(?:^|[.!,] |\\b(?:and|then) )(?:serve|enjoy)\\b");
    private static final Pattern WINDS_DOWN = Pattern.compile(
            "(?i)^(?:taste|season|adjust|let|allow|remove from|take off|turn off|transfer to a serving)\\b");
    private static final Pattern SETS = Pattern.compile("(?i)(?:^|[.!,] |\\b(?:and|then) )"
            + "(?:bake|layer|assemble|knead|shape|roll|stuff|freeze|unmould|(?:pour|spoon|scrape|spread|press)\\b[^.]*"
            + "\\b(?:tins?|trays?|moulds?|molds?|dish|glass(?:es)?|batter|(?:greased|lined|prepared|loaf) pan))\\b");
    private static final Pattern REMARK =
            Pattern.compile("(?i)^\\W*(?:serve|enjoy|garnish|store|leftovers?|notes?|tips?"
                    + "|optional(?:ly)?|variations?|alternatively|feel free|you (?:can|may|could)|if (?:you|desired)|for an?"
                    + "|this|these|it|your|i|happy|bon app\\p{L}+|thanks?|remember)\\b");
    private static final Pattern NEXT_TURN =
            Pattern.compile("(?i)\\b(?:remaining|rest of|second|third|again|another|more|other|last|final)\\b");

    private StepCues() {}

    static boolean serves(String step) {
        return SERVES.matcher(step).find();
    }

    /** Whether it gives the dish its shape, after which nothing can be stirred in. */
    static boolean sets(String step) {
        return SETS.matcher(step).find();
    }

    static boolean windsDown(String step) {
        return WINDS_DOWN.matcher(step).find();
    }

    /** Whether it speaks of the finished dish, as in "Store it in the fridge", and asks for no more cooking. */
    static boolean isRemark(String step) {
        return REMARK.matcher(step).find();
    }

    /** "Layer the remaining rice" is the next turn of "Layer half the rice", however alike their words are. */
    static boolean isNextTurnOf(String earlier, String step) {
        return !turns(earlier).containsAll(turns(step));
    }

    private static Set<String> turns(String step) {
        return NEXT_TURN
                .matcher(step.toLowerCase(Locale.ROOT))
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
