package dev.tadka.gateway.cookbook;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.gateway.CookbookAddition;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.household.CookbookChange;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.cookbook.household.TagCorrection;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.gateway.corpus.CookbookChanges;
import dev.tadka.gateway.corpus.ServedCorpus;
import dev.tadka.gateway.guard.GuardRules;
import dev.tadka.gateway.shelf.CookbookDishes;
import dev.tadka.platform.web.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The ways in which the household changes its cookbook. Each is in service when it returns. */
@Component
class Cookbook {
    /**
     * A recipe as it stands.
     *
     * @param version 0 for one that is as the corpus has it
     * @param recipe with its tags as they are served
     */
    record Standing(long version, CookbookChange change, CorpusRecipe recipe) {}

    private final CookbookChanges changes;
    private final ServedCorpus corpus;
    private final CookbookDishes dishes;
    private final Supplier<GuardRules> guardRules;

    Cookbook(CookbookChanges changes, ServedCorpus corpus, CookbookDishes dishes, Supplier<GuardRules> guardRules) {
        this.changes = changes;
        this.corpus = corpus;
        this.dishes = dishes;
        this.guardRules = guardRules;
    }

    Standing require(String id) {
        Optional<CorpusRecipe> under = corpus.unchanged().byId(id);
        return changes.of(id)
                .map(saved -> new Standing(
                        saved.version(), saved.change(), saved.change().tagged(tagger(), under.orElse(null))))
                .or(() -> under.map(
                        recipe -> new Standing(0, new CookbookChange(recipe, false, TagCorrection.NONE), recipe)))
                .orElseThrow(() -> Problems.notFound("That recipe is not in the cookbook."));
    }

    /** One recipe that she removed comes back. Of many it does not, so that a folder can be added again and again. */
    CookbookAddition add(List<CorpusRecipe> recipes, List<String> problems) {
        RecipeIndex served = corpus.whole();
        RecipeTagger tagger = tagger();
        return inService(() -> {
            var addition = new CookbookAddition(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), problems);
            Map<Answer, CorpusRecipe> seen = new HashMap<>();
            for (CorpusRecipe recipe : recipes) {
                Optional<CookbookChange> earlier = changes.of(recipe.id()).map(CookbookChanges.Saved::change);
                Optional<CorpusRecipe> known = Optional.ofNullable(seen.get(recipe.answer()))
                        .or(() -> served.byLines(recipe.answer()))
                        .or(() -> earlier.filter(change -> !change.removed()).map(CookbookChange::recipe));
                if (known.isPresent()) {
                    addWarnings(known.get().id(), tagger.warningsOf(recipe));
                    addition.known().add(nameOf(known.get()));
                } else if (earlier.isEmpty()) {
                    seen.put(recipe.answer(), recipe);
                    changes.save(new CookbookChange(
                            recipe, false, requireNonNullElse(tagger.correctionIn(recipe), TagCorrection.NONE)));
                    addition.added().add(nameOf(recipe));
                } else if (recipes.size() == 1) {
                    save(new CookbookChange(
                            earlier.get().recipe(), false, earlier.get().correction()));
                    addition.added().add(nameOf(earlier.get().recipe()));
                } else {
                    addition.removed().add(nameOf(recipe));
                }
            }
            return addition;
        });
    }

    /** A copy that is not added may still know of an allergen. */
    private void addWarnings(String id, FoodTags warnings) {
        if (warnings.equals(FoodTags.NONE)) {
            return;
        }
        Standing known = require(id);
        if (!warnings.beyond(FoodTags.of(known.recipe())).equals(FoodTags.NONE)) {
            save(new CookbookChange(
                    known.recipe(), false, known.change().correction().alsoAdding(warnings)));
        }
    }

    /** A version of a recipe holds whatever that one was said to hold beyond its words. */
    CorpusRecipe withWarningsOf(String id, CorpusRecipe version) {
        FoodTags warnings = corpus.byId(id).map(tagger()::warningsOf).orElse(FoodTags.NONE);
        return RecipeTagger.warned(tagger().tagged(version, null), warnings);
    }

    /** It keeps its id, by which her favourites follow it. */
    long edit(String id, long version, RecipeForm form) {
        return change(id, version, before -> {
            CorpusRecipe edited = form.recipe(id, before.recipe().source());
            TagCorrection correction = before.change().correction();
            dishes.follow(before.recipe(), edited);
            boolean sameLines = edited.answer().equals(before.recipe().answer());
            return new CookbookChange(edited, false, sameLines ? correction : correction.onlyAdding());
        });
    }

    /** @param seen the tags that she had before her. A correction in the corpus changes those, and not the version */
    long correct(String id, long version, FoodTags seen, FoodTags wanted) {
        return change(id, version, before -> {
            if (!seen.equals(FoodTags.of(before.recipe()))) {
                throw Problems.conflict("Its tags have been changed elsewhere.");
            }
            FoodTags ofItsWords = FoodTags.of(tagger().tagged(before.recipe(), null));
            FoodTags found = FoodTags.of(before.change().uncorrected(tagger(), under(id)));
            return new CookbookChange(
                    before.recipe(), before.change().removed(), TagCorrection.to(wanted, ofItsWords, found));
        });
    }

    /** Its words are kept, so a removal can be undone after a corpus has been made without it. */
    long setRemoved(String id, long version, boolean removed) {
        return change(
                id,
                version,
                before -> new CookbookChange(
                        before.recipe(), removed, before.change().correction()));
    }

    /** Returns the new version. */
    private long change(String id, long version, Function<Standing, CookbookChange> change) {
        return inService(() -> {
            Standing before = require(id);
            if (before.version() != version) {
                throw Problems.conflict("Another device has changed this recipe.");
            }
            return save(change.apply(before));
        });
    }

    /** A warning that was added in the corpus is taken along, since a later corpus may not have the recipe. */
    private long save(CookbookChange change) {
        CorpusRecipe tagged = change.tagged(tagger(), under(change.recipe().id()));
        return changes.save(new CookbookChange(
                tagged, change.removed(), change.correction().alsoAdding(tagger().warningsOf(tagged))));
    }

    private @Nullable CorpusRecipe under(String id) {
        return corpus.unchanged().byId(id).orElse(null);
    }

    private <T> T inService(Supplier<T> work) {
        T result = changes.inTurn(work);
        var _ = corpus.whole();
        return result;
    }

    private RecipeTagger tagger() {
        return new RecipeTagger(guardRules.get().lexicon());
    }

    private static CookbookAddition.RecipeName nameOf(CorpusRecipe recipe) {
        return new CookbookAddition.RecipeName(recipe.id(), recipe.title());
    }
}
