package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Unmade;
import java.util.List;

/**
 * A recipe after all that rules could do for a request.
 *
 * @param changes a short sentence for each change that was made
 * @param unmade what is left for a model to do, or to be told to her
 * @param cost how far it moved from the original: 0 for scaling alone, 1 for a garnish or a seasoning, about 3 for a
 *     supporting food or other equipment, and about 10 for the main food. What is unmade is not counted
 */
public record Adaptation(Recipe recipe, List<String> changes, List<Unmade> unmade, int cost) {
    public Adaptation {
        changes = List.copyOf(changes);
        unmade = List.copyOf(unmade);
    }

    /** Whether it still holds a food that she ruled out. */
    public boolean breaksARule() {
        return unmade.stream().anyMatch(each -> each.kind() == Unmade.Kind.FORBIDDEN_FOOD);
    }
}
