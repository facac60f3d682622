package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.Prompt;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.util.Optional;
import java.util.function.Predicate;

/** Chooses the recipe that a {@link Prompt#grounded} prompt shows: the same way in training, evaluation and serving. */
public record Grounding(RecipeIndex index, Lexicon lexicon) {
    /** A recipe further down the ranking has too little to do with the request to be worth its tokens. */
    private static final int MOST_CHECKED = 50;

    /** About 450 tokens, which leaves a small model's context room for its answer. */
    private static final int LONGEST_CHARACTERS = 1600;

    /**
     * The nearest recipe that breaks none of the request's rules. It need not hold what she wants: adding that is the
     * model's work.
     *
     * @param allowed leaves out held-out recipes, and in training the very recipe that the row teaches
     */
    public Optional<Answer> nearest(String text, CookRequest request, Predicate<CorpusRecipe> allowed) {
        var screen = new RecipeScreen(lexicon, request.rulesOnly());
        return index.nearest(text)
                .filter(allowed)
                .limit(MOST_CHECKED)
                .filter(recipe -> recipe.answer().markdown().length() <= LONGEST_CHARACTERS)
                .filter(screen::passes)
                .map(CorpusRecipe::answer)
                .findFirst();
    }
}
