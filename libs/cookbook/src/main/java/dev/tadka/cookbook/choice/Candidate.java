package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.adapt.Adaptation;
import org.jspecify.annotations.Nullable;

/**
 * A recipe to start from, after all that rules could do to it for one request.
 *
 * @param title what it was called before
 * @param source null for a recipe that is not of the corpus
 * @param recipeId of the one recipe of the cookbook that it is made from, if there is one
 * @param isTheDish false when it is only a base to write her dish from
 */
public record Candidate(
        String title,
        CorpusRecipe.@Nullable Source source,
        @Nullable String recipeId,
        Adaptation adaptation,
        boolean isTheDish) {
    /** Whether it can be served as it is, with nothing left for a model to do. */
    public boolean isReady() {
        return isTheDish && adaptation.unmade().isEmpty();
    }

    /** Whether a food is still to be put in or taken out. */
    public boolean needsOtherFoods() {
        return adaptation.unmade().stream()
                .anyMatch(each -> each.kind() == Unmade.Kind.WANTED_FOOD || each.kind() == Unmade.Kind.FORBIDDEN_FOOD);
    }

    public Reference reference() {
        return new Reference(adaptation.recipe().answer(), adaptation.unmade());
    }
}
