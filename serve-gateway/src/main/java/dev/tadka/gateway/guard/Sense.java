package dev.tadka.gateway.guard;

import dev.tadka.cookbook.Answer;
import java.util.List;
import java.util.Optional;

/** What the guard asks, beside whether a line keeps her rules: whether a cook would follow it. For one request. */
public interface Sense {
    boolean allowsIngredient(String line, String title, List<String> earlier);

    /** @param soFar the title, the whole list and the earlier steps */
    boolean allowsStep(String line, Answer soFar);

    /** Why the recipe as a whole makes no sense, if it does not. */
    Optional<String> faultOf(Answer recipe);

    /** A line that gives this food in its usual amount, such as "200 g spinach". */
    Optional<String> usualLine(String food);
}
