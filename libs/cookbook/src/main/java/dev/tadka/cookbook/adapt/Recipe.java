package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.amount.Yield;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A recipe as a cook sees it.
 *
 * @param servings how many people it feeds; null when that is not known
 */
public record Recipe(Answer answer, @Nullable Integer servings, RecipeDetails details) {
    public static final String YIELD = "Yield: ";
    private static final Pattern SERVES = Pattern.compile("(?m)^Serves ([1-9][0-9]{0,2})$");

    public static Recipe of(CorpusRecipe recipe) {
        OptionalInt people = Yield.parse(recipe.servings()).map(Yield::servings).orElse(OptionalInt.empty());
        String makes = Objects.requireNonNullElse(recipe.servings(), "").strip();
        // A yield such as "12 buns" is no number of servings to scale by, and she still needs it.
        RecipeDetails details = makes.isEmpty() || people.isPresent()
                ? recipe.details()
                : recipe.details().withNote(YIELD + makes);
        return new Recipe(recipe.answer(), people.isPresent() ? people.getAsInt() : null, details);
    }

    /** Reads the recipe and its servings back from {@link #markdown}. Empty if the text holds no whole recipe. */
    public static Optional<Recipe> parse(String markdown) {
        Matcher serves = SERVES.matcher(markdown);
        Integer servings = serves.find() ? Integer.valueOf(serves.group(1)) : null;
        return Optional.of(Answer.parse(markdown))
                .filter(Answer::complete)
                .map(answer -> new Recipe(answer, servings, RecipeDetails.NONE));
    }

    public String markdown() {
        String text = details.markdown(answer);
        int titleEnd = text.indexOf('\n');
        return servings == null
                ? text
                : text.substring(0, titleEnd) + "\n\nServes " + servings + text.substring(titleEnd);
    }
}
