package dev.tadka.cookbook.household;

import dev.tadka.cookbook.CorpusRecipe;
import org.jspecify.annotations.Nullable;

/**
 * A recipe that the household has added, edited or removed. It takes the place of any recipe of a corpus with its id,
 * so it means the same over a corpus that has taken it in and over one that has not.
 *
 * @param recipe its tags are found anew each time, so that a word which is taught later counts
 */
public record CookbookChange(CorpusRecipe recipe, boolean removed, TagCorrection correction) {
    /** In a cookbook artifact, a change a line. */
    public static final String FILE = "changes.jsonl";

    /** @param under the corpus's recipe with its id */
    public CorpusRecipe tagged(RecipeTagger tagger, @Nullable CorpusRecipe under) {
        return RecipeTagger.corrected(uncorrected(tagger, under), correction);
    }

    /** Without the cook's correction. One that was made in the corpus knows of a food that the words do not name. */
    public CorpusRecipe uncorrected(RecipeTagger tagger, @Nullable CorpusRecipe under) {
        CorpusRecipe found = tagger.tagged(recipe, null);
        TagCorrection earlier = under == null ? null : tagger.correctionIn(under);
        if (under == null || earlier == null) {
            return found;
        }
        TagCorrection holding = under.answer().equals(recipe.answer()) ? earlier : earlier.onlyAdding();
        return RecipeTagger.overruled(
                found,
                holding.applyTo(FoodTags.of(found)),
                under.evidence().getFirst().reason());
    }
}
