package dev.tadka.gen.rows;

import dev.tadka.cookbook.Answer;
import java.util.HashMap;
import java.util.Map;

/**
 * Joins the groups of dishes that have different names and nearly the same recipe, so that they are dealt to a split
 * together whatever the corpus's own de-duplication let through. For one thread.
 */
public final class DishFamilies {

    private final SimilarAnswers<String> recipes = new SimilarAnswers<>();
    private final Map<String, String> elders = new HashMap<>();

    public void add(Answer recipe) {
        String group = Fingerprints.group(recipe.title());
        long[] words = Fingerprints.ofRecipe(recipe);
        recipes.similarTo(words).forEach(other -> join(of(group), of(other)));
        recipes.add(words, group);
    }

    /** The first by name of the groups that are joined to this one, whatever the order in which they were added. */
    public String of(String group) {
        String family = group;
        for (String elder = elders.get(family); elder != null; elder = elders.get(family)) {
            family = elder;
        }
        return family;
    }

    private void join(String one, String other) {
        int order = one.compareTo(other);
        if (order != 0) {
            elders.put(order > 0 ? one : other, order > 0 ? other : one);
        }
    }
}
