package dev.tadka.cookbook;

import java.util.List;

/**
 * The recipe that a prompt shows the model.
 *
 * @param toDo what rules could not do to it
 */
public record Reference(Answer recipe, List<Unmade> toDo) {
    public Reference {
        toDo = List.copyOf(toDo);
    }

    public static Reference of(Answer recipe) {
        return new Reference(recipe, List.of());
    }
}
