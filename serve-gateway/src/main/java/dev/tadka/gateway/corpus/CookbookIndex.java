package dev.tadka.gateway.corpus;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;

/**
 * A corpus's index with the household's changes up to some version.
 *
 * @param layers how many times changes were laid over it
 */
record CookbookIndex(RecipeIndex corpus, Lexicon lexicon, long version, int layers, RecipeIndex recipes) {
    /** Each layer adds to the cost of a search, so beyond this the changes are indexed anew as one. */
    private static final int MOST_LAYERS = 40;

    static CookbookIndex of(RecipeIndex corpus, Lexicon lexicon) {
        return new CookbookIndex(corpus, lexicon, 0, 0, corpus);
    }

    boolean isCurrent(RecipeIndex served, Lexicon known, long newest) {
        return isOver(served, known) && version == newest;
    }

    /** This one with the later changes, or a new one where it cannot be built on. */
    CookbookIndex updated(RecipeIndex served, Lexicon known, CookbookChanges changes) {
        long newest = changes.newestVersion();
        if (isCurrent(served, known, newest)) {
            return this;
        }
        CookbookIndex start =
                isOver(served, known) && version < newest && layers < MOST_LAYERS ? this : of(served, known);
        return start.with(changes.since(start.version));
    }

    private boolean isOver(RecipeIndex served, Lexicon known) {
        return corpus.equals(served) && lexicon.hash().equals(known.hash());
    }

    private CookbookIndex with(List<CookbookChanges.Saved> newestFirst) {
        if (newestFirst.isEmpty()) {
            return this;
        }
        var tagger = new RecipeTagger(lexicon);
        List<CorpusRecipe> own = newestFirst.stream()
                .map(CookbookChanges.Saved::change)
                .filter(change -> !change.removed())
                .map(change ->
                        change.tagged(tagger, corpus.byId(change.recipe().id()).orElse(null)))
                .toList();
        List<String> ids =
                newestFirst.stream().map(saved -> saved.change().recipe().id()).toList();
        return new CookbookIndex(corpus, lexicon, newestFirst.getFirst().version(), layers + 1, recipes.with(own, ids));
    }
}
