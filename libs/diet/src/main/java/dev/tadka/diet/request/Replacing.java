package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.Wishes.Wish;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The foods that give their place to others in one message: the paneer of "palak paneer with tofu". */
final class Replacing {
    private static final Cues BEFORE = Cues.named("before-replaced");
    private static final Cues AFTER = Cues.named("after-replaced");
    private static final Cues BARE_INSTEAD = Cues.named("bare-instead");
    private static final Cues STANDS_IN = Cues.named("stands-in");
    private static final Cues AS_WELL = Cues.named("as-well");
    private static final Cues IN_ITS_PLACE = Cues.named("in-its-place");
    /** Who says "no sugar" or "no chocolate" thinks of the white sort or the bar, and may ask for jaggery or cocoa. */
    private static final Set<String> KNOWN_BY_ONE_KIND = Set.of("sugar", "chini", "cheeni", "chocolate");

    private final DishName dishName;
    /** The pears of "apple crumble but with pears". */
    private final List<Ingredient> newcomers;

    private final List<Ingredient> replaced;
    private final List<Ingredient> standIns;
    /** "With mushrooms instead" does not say instead of what. */
    private final boolean ofAnyFood;

    Replacing(CookMessage message, List<FoodMention> foods, List<Wish> wishes, Lexicon lexicon) {
        this.dishName = new DishName(lexicon);
        Wording wording = message.wording();
        List<Ingredient> insisted = wishes.stream()
                .filter(Wish::insisted)
                .map(wish -> wish.options().getFirst().ingredient())
                .toList();
        Stream<Ingredient> freeFrom = message.absences().stream()
                .filter(absence -> KNOWN_BY_ONE_KIND.contains(absence.words()))
                .map(absence -> lexicon.require(absence.words()));
        Stream<Ingredient> refused = foods.stream()
                .filter(food -> food.role() == FoodRole.REFUSED)
                .filter(food -> BEFORE.endBefore(wording, food.index())
                        || AFTER.startAt(wording, food.index() + 1)
                        || KNOWN_BY_ONE_KIND.contains(food.words()))
                .flatMap(food -> Stream.ofNullable(food.ingredient()));
        this.replaced = insisted.isEmpty()
                ? List.of()
                : Stream.concat(freeFrom, refused).distinct().toList();
        boolean asWell = AS_WELL.anywhereIn(wording);
        this.newcomers = foods.stream()
                .filter(food -> (food.role() == FoodRole.WANTED || food.role() == FoodRole.NAMED) && !asWell)
                .filter(food -> IN_ITS_PLACE.endBefore(wording, food.index()))
                .flatMap(food -> Stream.ofNullable(food.ingredient()))
                .distinct()
                .toList();
        this.standIns = foods.stream()
                .filter(food -> food.role() == FoodRole.WANTED && !asWell)
                .filter(food -> STANDS_IN.anywhereIn(Wording.plain(food.words())))
                .flatMap(food -> Stream.ofNullable(food.ingredient()))
                .distinct()
                .filter(food -> !food.name().endsWith("milk") && !food.name().endsWith("sauce"))
                .toList();
        this.ofAnyFood = !insisted.isEmpty() && BARE_INSTEAD.anywhereIn(wording);
    }

    boolean replaces(Ingredient food) {
        return replaced.contains(food);
    }

    boolean isKindOfReplaced(Ingredient food) {
        return !replaces(food) && replaced.stream().anyMatch(food::isA);
    }

    /** Whether a food of the dish's name, or of an earlier wish, is no longer wanted. */
    boolean givesWay(Ingredient food) {
        boolean protein = Restriction.VEGETARIAN.forbids(food) || food.isANamed("paneer") || food.isANamed("tofu");
        return ofAnyFood
                || replaces(food)
                || (protein && !standIns.isEmpty() && !standIns.contains(food))
                || (!newcomers.contains(food)
                        && newcomers.stream().anyMatch(other -> dishName.canReplace(other, food)));
    }
}
