package dev.tadka.cookbook.search;

import java.util.List;
import java.util.Set;

/**
 * A meal, an occasion, a mood or a cuisine, and the tags that meet it.
 *
 * @param tags best first
 */
record Occasion(Force force, List<String> tags, List<String> against) {
    /** Explained in wishes.txt. */
    enum Force {
        PREFER,
        MEAL,
        IS,
        CUISINE
    }

    /** Whether a dish's name that lacks the word is another dish's. */
    boolean changesTheDish() {
        return force == Force.IS || force == Force.CUISINE;
    }

    boolean isMetBy(Set<String> recipeTags) {
        return tags.stream().anyMatch(recipeTags::contains);
    }

    /** From -1 to about 1.5. */
    double fit(Set<String> recipeTags) {
        double fit = against.stream().anyMatch(recipeTags::contains) ? -1 : 0;
        for (int i = 0; i < tags.size(); i++) {
            fit += recipeTags.contains(tags.get(i)) ? (i == 0 ? 1 : 0.3) : 0;
        }
        return fit;
    }

    Occasion refused() {
        return new Occasion(Force.PREFER, List.of(), tags.stream().limit(1).toList());
    }
}
