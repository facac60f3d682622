package dev.tadka.cookbook.search;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a search found.
 *
 * @param dish the words by which she named a dish; null when she named none, or only a kind
 * @param matches best first; empty when nothing is near
 */
public record Found(@Nullable String dish, List<Match> matches) {
    public Found {
        matches = List.copyOf(matches);
    }
}
