package dev.tadka.cookbook.adapt;

import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Rules;
import java.util.List;
import java.util.stream.Stream;

/**
 * What she asks of one recipe. One thread uses it.
 *
 * @param said her latest words, with the foods in them recognised
 * @param wanted every food that she asked for
 */
record AdaptationRequest(
        CookRequest request, Wording said, Wording plain, Rules rules, Guarding guarding, List<Ingredient> wanted) {

    private static final Cues BEFORE_REPLACED = Cues.named("before-replaced");
    private static final Cues AFTER_REPLACED = Cues.named("after-replaced");

    static AdaptationRequest of(String text, CookRequest request, Lexicon lexicon) {
        return new AdaptationRequest(
                request,
                Wording.of(text, lexicon.mentions(text)),
                Wording.plain(text),
                new Rules(lexicon, request),
                new Guarding(lexicon, request),
                request.wanted().stream()
                        .flatMap(words -> Stream.of(words.split(" or ", -1)))
                        .flatMap(words -> lexicon.find(words).stream())
                        .toList());
    }

    boolean says(Cues cues) {
        return cues.anywhereIn(said) || cues.anywhereIn(plain);
    }

    /** Tofu is met by firm tofu. */
    boolean wants(Ingredient food) {
        return wanted.stream().anyMatch(each -> meets(food, each));
    }

    /** Whether she said that something is to take the place of a line's food. */
    boolean replaces(Line line) {
        return said.foods().stream()
                .filter(at -> BEFORE_REPLACED.endBefore(said, at) || AFTER_REPLACED.startAt(said, at + 1))
                .flatMap(at -> Stream.ofNullable(said.at(at).ingredient()))
                .anyMatch(
                        named -> line.food().filter(food -> meets(food, named)).isPresent());
    }

    static boolean meets(Ingredient food, Ingredient wanted) {
        return food.equals(wanted)
                // These are mostly bought ground, so that their flour is what she means.
                || (food.isA(wanted) && FoodClasses.isAny(wanted, "millet", "ragi", "sorghum"))
                || (food.isA(wanted) && FoodClasses.isProduct(food.name()) == FoodClasses.isProduct(wanted.name()));
    }

    /** Whether a line may be put into a list: it is beyond doubt under her rules. */
    boolean allows(String line, EditedRecipe draft) {
        return guarding.ingredient(line, draft.lineTexts()).equals(Ruling.SHOWN);
    }
}
