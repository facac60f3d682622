package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A recipe as a cook sees it.
 *
 * @param servings how many people it feeds; null when that is not known
 */
public record Recipe(Answer answer, @Nullable Integer servings, RecipeDetails details) {
    /** "24 cookies" and "1 loaf" count no people. Of "4 to 6" the lower number is taken. */
    private static final Pattern PEOPLE = Pattern.compile(
            "(?i)(?:serves|servings|feeds|for)?:? ?(?:about )?([1-9][0-9]{0,2})(?: ?(?:-|–|to) ?[0-9]+)?"
                    + "(?: (?:servings?|people|persons?|portions?|adults?))?\\.?");

    public static Recipe of(CorpusRecipe recipe) {
        Matcher people = PEOPLE.matcher(recipe.servings() == null ? "" : recipe.servings().strip());
        return new Recipe(recipe.answer(), people.matches() ? Integer.valueOf(people.group(1)) : null, recipe.details());
    }
}
