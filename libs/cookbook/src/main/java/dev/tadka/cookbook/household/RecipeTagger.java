package dev.tadka.cookbook.household;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a whole recipe its diet, its allergens and the evidence for them. Safe to share. */
public final class RecipeTagger {
    private final DietTagger tagger;

    public RecipeTagger(Lexicon lexicon) {
        this(new DietTagger(lexicon));
    }

    public RecipeTagger(DietTagger tagger) {
        this.tagger = tagger;
    }

    /** By its words alone, and then as the cook corrected it. */
    public CorpusRecipe tagged(CorpusRecipe recipe, @Nullable TagCorrection correction) {
        return corrected(byWords(recipe), correction);
    }

    /** What would give a recipe of these words the tags that somebody has given this one; null if nobody has. */
    public @Nullable TagCorrection correctionIn(CorpusRecipe recipe) {
        if (!recipe.isCorrected()) {
            return null;
        }
        FoodTags ofItsWords = FoodTags.of(byWords(recipe));
        return TagCorrection.to(FoodTags.of(recipe), ofItsWords, ofItsWords);
    }

    /** What somebody has said it holds that its words do not show. */
    public FoodTags warningsOf(CorpusRecipe recipe) {
        return recipe.isCorrected() ? FoodTags.of(recipe).beyond(FoodTags.of(byWords(recipe))) : FoodTags.NONE;
    }

    /** It keeps the tags that it has. */
    public static CorpusRecipe warned(CorpusRecipe recipe, FoodTags warnings) {
        return corrected(recipe, TagCorrection.NONE.alsoAdding(warnings));
    }

    static CorpusRecipe corrected(CorpusRecipe recipe, @Nullable TagCorrection correction) {
        return correction == null
                ? recipe
                : overruled(recipe, correction.applyTo(FoodTags.of(recipe)), "The household corrected it");
    }

    static CorpusRecipe overruled(CorpusRecipe recipe, FoodTags tags, String reason) {
        if (tags.equals(FoodTags.of(recipe))) {
            return recipe;
        }
        return recipe.corrected(tags.diet(), tags.allergens(), reason);
    }

    private CorpusRecipe byWords(CorpusRecipe recipe) {
        List<String> details = recipe.details().lines();
        List<String> text =
                Stream.concat(recipe.steps().stream(), details.stream()).toList();
        DietTag tag = tagger.tag(recipe.title(), recipe.ingredients(), text);
        return recipe.withTags(
                diet(recipe, tag, details).wireName(),
                tag.allergens().stream().map(Allergen::wireName).toList(),
                tag.evidence().stream()
                        .map(each -> new CorpusRecipe.Evidence(each.term(), each.line(), each.reason()))
                        .toList(),
                tag.unknownIngredients());
    }

    /** Meat that only a note or the description names may be in the dish, or just in its story. */
    private Diet diet(CorpusRecipe recipe, DietTag tag, List<String> details) {
        boolean fromDetails = tag.diet() == Diet.NON_VEGETARIAN
                && !details.isEmpty()
                && tagger.tag(recipe.title(), recipe.ingredients(), recipe.steps())
                                .diet()
                        != Diet.NON_VEGETARIAN;
        return fromDetails ? Diet.UNCERTAIN : tag.diet();
    }
}
