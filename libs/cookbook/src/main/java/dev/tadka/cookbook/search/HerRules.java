package dev.tadka.cookbook.search;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.sense.CookingTime;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.cookbook.sense.KitchenLimits;
import dev.tadka.diet.Diet;
import dev.tadka.diet.guarding.TagVeto;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** How much a recipe would have to be changed for her rules and her kitchen. The guard, not this, keeps her safe. */
final class HerRules {
    private static final Set<Equipment> DRY_HEAT = Set.of(Equipment.AIR_FRYER, Equipment.OVEN, Equipment.GRILL);

    private final CookRequest request;
    private final KitchenLimits limits;
    private final TagVeto veto;
    private final List<Ingredient> avoided;
    private final boolean wantsMeat;

    HerRules(CookRequest request, KitchenLimits limits, DishQuery ask, Lexicon lexicon) {
        this.request = request;
        this.limits = limits;
        this.veto = new TagVeto(lexicon, request);
        this.avoided = request.avoided().stream()
                .flatMap(words -> lexicon.find(words).stream())
                .toList();
        this.wantsMeat = ask.wantsMeat();
    }

    KitchenLimits limits() {
        return limits;
    }

    /** The tags of the diets that a recipe had best have. */
    List<String> diets() {
        if (request.diets().contains(Restriction.VEGAN)) {
            return List.of(Diet.VEGAN.wireName());
        }
        return wantsMeat ? List.of() : List.of(Diet.VEGAN.wireName(), Diet.VEGETARIAN.wireName());
    }

    /** Kadhi pakora, for her who wants no pakoras. */
    boolean refusesItsName(SearchCard card) {
        return avoided.stream()
                .map(food -> IndexWords.stems(food.name()))
                .anyMatch(
                        key -> card.title().stream().anyMatch(term -> term.key().equals(key)));
    }

    /** Empty when she left the dish open and this one is made of what she refuses, or takes too long. */
    Optional<CardNearness> apply(CardNearness standing, SearchCard card) {
        List<Food> broken = card.foods().stream().filter(this::forbids).toList();
        // In a dish of mixed vegetables the first is only one of many.
        boolean mixed = card.title().stream().anyMatch(term -> term.key().equals(Food.VEGETABLE));
        boolean atItsHeart = broken.stream()
                .anyMatch(food -> food.isMeat()
                        || card.isNamedAfter(food)
                        || (food.equals(card.foods().getFirst()) && !(mixed && food.produce())));
        boolean late = !limits.allowsTime(Duration.ofMinutes(card.minutes()));
        boolean open = standing.nearness() == Nearness.FITS;
        if (open && (atItsHeart || late || refusesItsName(card))) {
            return Optional.empty();
        }
        double cost =
                (broken.isEmpty() ? 0 : open ? 3 : 1.6) + 0.3 * broken.size() + (atItsHeart ? 1 : 0) + (late ? 1 : 0);
        if (open && card.tags().contains("curry") && !Collections.disjoint(limits.using(), DRY_HEAT)) {
            // Only its dumplings would go into her air fryer.
            cost += 5;
        }
        if (card.tags().contains(SearchCard.MEAT) && !wantsMeat) {
            cost += standing.nearness() == Nearness.SAME_DISH ? 1.7 : 4;
        }
        return Optional.of(standing.plus(-cost));
    }

    /** The same, for what only the whole recipe shows: its stored tags, its equipment and its steps' times. */
    Optional<Match> apply(CardNearness standing, CorpusRecipe recipe) {
        boolean open = standing.nearness() == Nearness.FITS;
        double cost = 0;
        if (request.isConstrained() && veto.vetoes(recipe.diet(), recipe.allergens(), recipe.ingredients())) {
            cost += open ? 2 : 0.3;
        }
        if (!limits.equals(KitchenLimits.NONE) && !limits.allows(recipe.answer(), recipe.details())) {
            boolean otherWay = hasNoteForHerKitchen(recipe)
                    && limits.allowsTime(CookingTime.of(recipe.answer(), recipe.details()));
            if (open && !otherWay) {
                return Optional.empty();
            }
            cost += otherWay ? 0.4 : 1.8;
        }
        return Optional.of(new Match(recipe, standing.nearness(), standing.score() - cost));
    }

    /** The way without an oven is a way on the stove. */
    private boolean hasNoteForHerKitchen(CorpusRecipe recipe) {
        return Stream.concat(
                        limits.using().stream().map(each -> "In " + each.label()),
                        limits.lacking().stream()
                                .filter(_ -> !limits.lacking().contains(Equipment.STOVE))
                                .map(each -> "Without " + each.label()))
                .anyMatch(opening -> recipe.details().notes().stream().anyMatch(note -> note.startsWith(opening)));
    }

    private boolean forbids(Food food) {
        return request.diets().stream().anyMatch(diet -> diet.forbids(food.ingredient()))
                || avoided.stream().anyMatch(food.ingredient()::holds);
    }
}
