package dev.tadka.gateway.guard;

import dev.tadka.cookbook.Answer;
import java.util.List;

/**
 * A recipe that has passed.
 *
 * @param unverified the ingredient lines that the cook should check herself
 */
public record GuardedRecipe(Answer answer, List<String> unverified) {
    public GuardedRecipe {
        unverified = List.copyOf(unverified);
    }
}
