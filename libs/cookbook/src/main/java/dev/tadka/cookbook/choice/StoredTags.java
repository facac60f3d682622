package dev.tadka.cookbook.choice;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.guarding.TagVeto;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import java.util.List;
import java.util.stream.Stream;

/** Holds the tags of a corpus recipe against one request, when the recipe may be changed before it is served. */
final class StoredTags {
    private final DietTagger tagger;
    private final TagVeto veto;

    StoredTags(Lexicon lexicon, CookRequest request) {
        this.tagger = new DietTagger(lexicon);
        this.veto = new TagVeto(lexicon, request);
    }

    /**
     * Whether its tags know of a refused food that its words do not show, as the household's corrections do. No change
     * to the words takes that out.
     */
    boolean hideARefusedFood(CorpusRecipe recipe) {
        if (!vetoes(recipe)) {
            return false;
        }
        DietTag shown = tag(Recipe.of(recipe));
        List<String> hidden = recipe.allergens().stream()
                .filter(name -> !names(shown).contains(name))
                .toList();
        String diet = recipe.diet().equals(shown.diet().wireName()) ? Diet.VEGAN.wireName() : recipe.diet();
        return veto.vetoes(diet, hidden, recipe.ingredients());
    }

    /** Whether the tags that ruled the recipe out would still do so if it were tagged again after the change. */
    boolean stillVeto(CorpusRecipe source, Recipe changed) {
        if (!vetoes(source)) {
            return false;
        }
        DietTag tag = tag(changed);
        return veto.vetoes(tag.diet().wireName(), names(tag), changed.answer().ingredients());
    }

    private boolean vetoes(CorpusRecipe recipe) {
        return veto.vetoes(recipe.diet(), recipe.allergens(), recipe.ingredients());
    }

    private DietTag tag(Recipe recipe) {
        List<String> text = Stream.concat(recipe.answer().steps().stream(), recipe.details().lines().stream())
                .toList();
        return tagger.tag(recipe.answer().title(), recipe.answer().ingredients(), text);
    }

    private static List<String> names(DietTag tag) {
        return tag.allergens().stream().map(Allergen::wireName).toList();
    }
}
