package dev.tadka.gateway.cookbook;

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
                .or(() -> under.map(recipe -> new Standing(0, new CookbookChange(recipe, false, null), recipe)))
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
                Optional<CorpusRecipe> known = Optional.ofNullable(seen.putIfAbsent(recipe.answer(), recipe))
                        .or(() -> served.byLines(recipe.answer()))
                        .or(() -> earlier.filter(change -> !change.removed()).map(CookbookChange::recipe));
                if (known.isPresent()) {
                    addition.known().add(nameOf(known.get()));
                } else if (earlier.isPresent() && recipes.size() > 1) {
                    addition.removed().add(nameOf(recipe));
                } else {
                    TagCorrection hers = earlier.map(CookbookChange::correction)
                            .map(TagCorrection::onlyAdding)
                            .orElse(null);
                    changes.save(new CookbookChange(recipe, false, hers == null ? tagger.correctionIn(recipe) : hers));
                    addition.added().add(nameOf(recipe));
                }
            }
            return addition;
        });
    }

    /** A version of a recipe holds whatever that one was said to hold beyond its words. */
    CorpusRecipe withWarningsOf(String id, CorpusRecipe version) {
        return new CookbookChange(version, false, null)
                .uncorrected(tagger(), corpus.whole().byId(id).orElse(null));
    }

    /** It keeps its id, by which her favourites follow it. */
    long edit(String id, long version, RecipeForm form) {
        return change(id, version, before -> {
            CorpusRecipe edited = form.recipe(id, before.recipe().source());
            TagCorrection correction = before.change().correction();
            dishes.follow(before.recipe(), edited);
            boolean sameLines = edited.answer().equals(before.recipe().answer());
            return new CookbookChange(
                    edited, false, correction == null || sameLines ? correction : correction.onlyAdding());
        });
    }

    long correct(String id, long version, FoodTags stated) {
        return change(id, version, before -> {
            CorpusRecipe found = before.change()
                    .uncorrected(tagger(), corpus.unchanged().byId(id).orElse(null));
            return new CookbookChange(
                    before.recipe(), before.change().removed(), new TagCorrection(stated, FoodTags.of(found)));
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
            return changes.save(withEveryCorrection(change.apply(before)));
        });
    }

    /** A correction that was made in the corpus is taken along, since a later corpus may not have the recipe. */
    private CookbookChange withEveryCorrection(CookbookChange change) {
        CorpusRecipe tagged = change.tagged(
                tagger(), corpus.unchanged().byId(change.recipe().id()).orElse(null));
        TagCorrection all = change.correction() == null ? tagger().correctionIn(tagged) : change.correction();
        return new CookbookChange(tagged, change.removed(), all);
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
