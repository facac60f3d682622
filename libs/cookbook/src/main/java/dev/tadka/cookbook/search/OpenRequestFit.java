package dev.tadka.cookbook.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Judges a recipe for a request that names no dish, or only a kind: by its foods, and by the meal that it is for. */
final class OpenRequestFit {
    private static final String SABZI = "sabzi";
    private static final String CUISINE_OF_PLAIN_DISHES = "indian";
    private static final int MOST_BROUGHT_IN = 3;
    private static final double ANOTHER_MAIN_FOOD = 4;
    private static final String LEFTOVER = "leftover";
    private static final Set<String> MEALS =
            Set.of(SearchCard.MAIN, SABZI, "breakfast", "snack", "starter", SearchCard.DESSERT, SearchCard.DRINK);

    private final DishQuery ask;
    private final @Nullable String kind;
    private final String homeCuisine;
    private final boolean namesAMeal;
    private final boolean mayBeARaita;
    private final List<String> unaskedCourses = new ArrayList<>();

    /** Her foods that a dish can be made of, or her seasonings if she names nothing else. */
    private final List<Food> hers;

    /** @param homeCuisine the commonest in the collection, which is likely to be the household's own */
    OpenRequestFit(DishQuery ask, String homeCuisine) {
        this.ask = ask;
        this.kind = ask.head().map(Term::key).orElse(null);
        this.homeCuisine = homeCuisine;
        this.namesAMeal = ask.wishes().stream()
                .anyMatch(wish -> wish.force() == Occasion.Force.MEAL || wish.force() == Occasion.Force.IS);
        List<Food> solid =
                ask.foods().stream().filter(food -> !food.seasoning()).toList();
        this.hers = solid.isEmpty() ? ask.foods() : solid;
        List<String> asked = kind == null ? List.of() : Glossary.dish(kind).tags();
        this.mayBeARaita = kind == null
                && !namesAMeal
                && hers.size() == 2
                && hers.stream().anyMatch(food -> food.names().contains("yogurt"))
                && hers.stream().anyMatch(Food::produce);
        if (!asked.contains(SearchCard.CONDIMENT)
                && !mayBeARaita
                && ask.wishes().stream().noneMatch(wish -> wish.tags().contains(SearchCard.CONDIMENT))) {
            unaskedCourses.add(SearchCard.CONDIMENT);
        }
        boolean mayBeADrink = kind == null && !namesAMeal && (!hers.isEmpty() || ask.wishesFor("cold drink"));
        if (!asked.contains(SearchCard.DRINK)
                && ask.wishes().stream().noneMatch(wish -> wish.tags().contains(SearchCard.DRINK))
                && !mayBeADrink) {
            unaskedCourses.add(SearchCard.DRINK);
        }
        if (Stream.of("dinner", "lunch", SearchCard.MAIN).anyMatch(ask::wishesFor)
                && !ask.wishesFor(SearchCard.DESSERT)) {
            unaskedCourses.add(SearchCard.DESSERT);
        }
    }

    /** The courses that she is not given, since she did not ask for them. */
    List<String> unaskedCourses() {
        return unaskedCourses;
    }

    /** The foods that she has or wants in a style, proteins first. Of a full fridge only some can go into one dish. */
    List<String> toBringIn() {
        boolean toUse = ask.toUseUp() || ask.isAStyleWithFoods() || (anyDish() && hers.size() > 1);
        boolean few = hers.size() <= MOST_BROUGHT_IN;
        return Stream.of(
                        hers.stream().filter(Food::isProtein).limit(1),
                        hers.stream().filter(food -> food.produce() && !food.staple()),
                        hers.stream().filter(food -> few && !food.produce()))
                .flatMap(foods -> foods)
                .filter(food -> toUse && !food.seasoning())
                .filter(food -> !food.key().equals(Food.VEGETABLE))
                .map(food -> food.ingredient().name())
                .distinct()
                .limit(MOST_BROUGHT_IN)
                .toList();
    }

    boolean anyDish() {
        return kind == null
                && !ask.wishesFor(SearchCard.BABY_FOOD)
                && !ask.wishesFor(LEFTOVER)
                && ask.wishes().stream()
                        .allMatch(wish -> wish.force() == Occasion.Force.PREFER
                                || wish.tags().contains(SearchCard.MAIN)
                                || wish.tags().indexOf(CUISINE_OF_PLAIN_DISHES) == 0);
    }

    /** "Something Korean with tofu" leaves the kind of dish open, and no plain dish is of that cuisine. */
    boolean takesAnyDishOfHerStyle() {
        return kind == null && ask.isAStyleWithFoods() && !anyDish();
    }

    /** Rules can put her foods into a curry of her cuisine, and often into its other main dishes. */
    private boolean takesHerFoods(SearchCard card) {
        return ask.isAStyleWithFoods()
                && (card.tags().contains("curry")
                        || (takesAnyDishOfHerStyle() && card.tags().contains(SearchCard.MAIN)))
                && !card.tags().contains("dal");
    }

    Optional<CardNearness> standing(SearchCard card) {
        if (unaskedCourses.stream().anyMatch(card.tags()::contains) || (kind != null && !Kinds.isOf(kind, card))) {
            return Optional.empty();
        }
        if (ask.wishesFor(SearchCard.BABY_FOOD) != card.tags().contains(SearchCard.BABY_FOOD)
                || needsOtherMeat(card)
                || cooksItAgain(card)) {
            return Optional.empty();
        }
        boolean raita = mayBeARaita && card.tags().contains(SearchCard.CONDIMENT);
        if ((raita && hers.stream().anyMatch(food -> card.weightOf(food) < SearchCard.AS_A_MAIN_FOOD))
                || isADalForAVegetableSide(card)) {
            return Optional.empty();
        }
        boolean fits = true;
        double score = everyday(card) + asAMeal(card) + (raita && card.isNamed("raita") ? 3 : 0);
        if (isOfAnotherForm(card)) {
            return Optional.of(standing(false, score));
        }
        for (Occasion wish : ask.wishes()) {
            boolean met = wish.force() == Occasion.Force.PREFER
                    || wish.isMetBy(card.tags())
                    || (wish.force() == Occasion.Force.CUISINE
                            && card.isNamed(wish.tags().getFirst()));
            if (!met && wish.force() == Occasion.Force.CUISINE) {
                fits = false;
            } else if (!met && !isOutweighed(wish, card)) {
                return Optional.empty();
            }
            score += wish.fit(card.tags()) * (wish.force() == Occasion.Force.PREFER ? 2 : 2.5);
        }
        if (hers.isEmpty()) {
            return fits || kind != null ? Optional.of(standing(fits, score)) : Optional.empty();
        }
        boolean inHerStyle = fits && takesHerFoods(card);
        long used = hers.stream().filter(food -> card.weightOf(food) > 0).count();
        boolean usedWell = hers.stream()
                .filter(food -> !food.staple() || hers.stream().allMatch(Food::staple))
                .anyMatch(food ->
                        card.weightOf(food) >= SearchCard.AS_A_MAIN_FOOD || (food.seasoning() && card.holds(food)));
        fits &= usedWell && (ask.toUseUp() ? 2 * used >= hers.size() : used == hers.size());

        fits &= kind == null
                || ask.foodsOfName().stream()
                        .allMatch(food -> food.key().equals(Food.VEGETABLE)
                                || (card.weightOf(food) == 1 && !card.isOfAnotherFoodThan(List.of(food))));
        double likeness = NearDish.foodsLikeHers(ask, card);
        if (!fits && inHerStyle) {
            return Optional.of(standing(true, score + likeness - ANOTHER_MAIN_FOOD));
        }
        if (!usedWell && (kind == null || likeness < 0.5)) {
            return Optional.empty();
        }
        score += fits
                ? 4
                        * ask.foods().stream()
                                .mapToDouble(food -> card.weightOf(food) * worth(food))
                                .sum()
                : 2 * likeness;
        score += builtOnHers(card) + suitsWhatSheHas(card);
        if (ask.toUseUp() && used < hers.size()) {
            // She names first what she most wants used, and a list of groceries is for a meal.
            score += card.weightOf(hers.getFirst()) >= SearchCard.AS_A_MAIN_FOOD ? 2 : 0;
            score -= !namesAMeal && card.tags().contains(SearchCard.DESSERT) ? 3 : 0;
        }
        return Optional.of(standing(fits, score - (ask.toUseUp() ? 2 : 0.6) * othersNeeded(card)));
    }

    private boolean isADalForAVegetableSide(SearchCard card) {
        return kind == null
                && ask.wishesFor(SearchCard.SIDE)
                && !hers.isEmpty()
                && hers.stream().allMatch(Food::produce)
                && card.tags().contains("dal");
    }

    /** A puree is no finger food. */
    private boolean isOfAnotherForm(SearchCard card) {
        return ask.wishes().stream().anyMatch(wish -> wish.tags().contains("finger food"))
                && Glossary.listed("eaten with a spoon").stream().anyMatch(card::isNamed);
    }

    /** A meal is built on her protein, and sugar among her staples is for a sweet. */
    private double suitsWhatSheHas(SearchCard card) {
        boolean protein =
                hers.stream().anyMatch(food -> food.isProtein() && card.weightOf(food) >= SearchCard.AS_A_MAIN_FOOD);
        boolean sweet = !namesAMeal
                && hers.stream().allMatch(Food::staple)
                && ask.foods().stream().anyMatch(food -> food.key().equals("sugar"))
                && card.tags().contains(SearchCard.DESSERT);
        return (protein && hers.size() > 1 ? 3 : 0) + (sweet ? 6 : 0);
    }

    /** A list begins with what the dish cannot do without: dal palak is not for her who has spinach and chickpeas. */
    private double builtOnHers(SearchCard card) {
        double named = card.title().stream()
                        .anyMatch(term ->
                                hers.stream().anyMatch(food -> food.key().equals(term.key())))
                ? 1.5
                : 0;
        // With poha at hand she means poha, before any longer name that has the word.
        if (!ask.wishesFor(LEFTOVER)
                && hers.stream()
                        .filter(food -> !food.produce() && !food.isProtein() && card.holds(food))
                        .anyMatch(food -> food.key().equals(Name.keyOf(card.title())))) {
            named += 4;
        }
        Optional<Food> first =
                card.foods().stream().filter(food -> !food.seasoning()).findFirst();
        if (first.filter(food -> hers.stream().anyMatch(food::meets)).isPresent()) {
            return named + 1.5;
        }
        return named
                - first.filter(food -> ask.toUseUp() && !food.staple())
                        .map(food -> isInMostKitchens(food) ? 2 : 6)
                        .orElse(0);
    }

    /** A recipe for dal is no use for the dal that is left over. */
    private boolean cooksItAgain(SearchCard card) {
        List<Food> cooked = hers.stream()
                .filter(food -> ask.wishesFor(LEFTOVER) && food.isEatenCooked() && card.weightOf(food) > 0)
                .toList();
        if (card.tags().contains(LEFTOVER)) {
            return cooked.stream()
                    .anyMatch(food -> !card.isNamed(food.key())
                            && card.foods().stream().limit(1).noneMatch(first -> first.meets(food)));
        }
        boolean foldsItIn = cooked.stream().allMatch(food -> food.names().contains("rice"))
                && card.title().stream().map(Term::key).anyMatch(Glossary.listed("folded into cooked rice")::contains)
                && card.isNamed("rice");
        boolean makesIt = Name.headOf(card.title())
                .filter(head -> hers.stream().anyMatch(food -> food.key().equals(head.key()) && !card.holds(food)))
                .isPresent();
        return (!cooked.isEmpty() && !foldsItIn) || (ask.toUseUp() && makesIt);
    }

    /** Nobody with meat in the house leaves it off the list of what she has. */
    private boolean needsOtherMeat(SearchCard card) {
        return ask.toUseUp()
                && !hers.isEmpty()
                && !ask.wantsMeat()
                && card.mainFoods().stream().anyMatch(Food::isMeat);
    }

    /** A dinner or a tiffin is best a whole meal, and a side or a plain bread is none. */
    private double asAMeal(SearchCard card) {
        boolean atTable = Stream.of("dinner", "lunch", SearchCard.MAIN).anyMatch(ask::wishesFor);
        boolean packed = ask.wishesFor("lunchbox");
        if (kind != null
                || Stream.of(
                                SearchCard.SIDE,
                                "snack",
                                "starter",
                                SearchCard.DESSERT,
                                SearchCard.DRINK,
                                "mocktail",
                                "baking")
                        .anyMatch(ask::wishesFor)
                || !(atTable || packed || ask.wishesFor("breakfast") || hers.isEmpty())) {
            return 0;
        }
        Set<String> tags = card.tags();
        boolean whole = Glossary.listed("whole meals").stream().anyMatch(tags::contains);
        boolean partOfOne = (tags.contains(SearchCard.SIDE) && !tags.contains(SearchCard.MAIN))
                || Glossary.listed("never alone").stream().anyMatch(tags::contains)
                || (atTable && !whole && !tags.contains(SearchCard.MAIN))
                || (ask.wishesFor("breakfast") && !whole && (tags.contains("curry") || tags.contains("stew")))
                || (packed && !whole && !tags.contains("breakfast"));
        double snack = atTable && tags.contains("snack") && !tags.contains(SearchCard.MAIN) && !whole ? -4 : 0;
        double spills = packed && !tags.contains("lunchbox") ? -2 : 0;
        return snack + spills + (partOfOne ? -4 : whole && (atTable || packed) ? 1 : 0) * (hers.isEmpty() ? 1 : 0.4);
    }

    private static CardNearness standing(boolean fits, double score) {
        return new CardNearness(fits ? Nearness.FITS : Nearness.NEAR, score);
    }

    /** "A soup for dinner" is met by any soup, and a sabzi of her okra is dinner though its source calls it a side. */
    private boolean isOutweighed(Occasion wish, SearchCard card) {
        if (wish.force() != Occasion.Force.MEAL || wish.tags().contains("fasting")) {
            return false;
        }
        boolean untagged =
                Collections.disjoint(card.tags(), MEALS) && !card.tags().contains(SearchCard.SIDE);
        boolean sabziForAMeal =
                wish.tags().contains(SearchCard.MAIN) && card.tags().contains(SABZI);
        return kind != null
                || (ask.wishesFor("fasting") && !card.tags().contains(SearchCard.DRINK))
                || (!hers.isEmpty() && (untagged || sabziForAMeal));
    }

    private static double worth(Food food) {
        return food.seasoning() ? 0.4 : food.staple() ? 0.7 : 1;
    }

    /** What she would have to buy. A herb at the top of the list is a vegetable: the methi of aloo methi. */
    private double othersNeeded(SearchCard card) {
        double needed = 0;
        for (Food food : card.foods()) {
            boolean named = card.isNamedAfter(food);
            if ((!food.seasoning() || (named && card.foods().indexOf(food) < 2))
                    && ask.foods().stream().noneMatch(food::meets)) {
                needed += (named ? 2 : card.mainFoods().contains(food) ? 1 : 0.5) * (food.staple() ? 0.25 : 1);
                boolean likelyThere =
                        food.staple() || food.names().stream().anyMatch(Glossary.listed("stores")::contains);
                needed += named && !likelyThere && ask.toUseUp() ? 3 : 0;
            }
        }
        return needed;
    }

    private static boolean needsShopping(SearchCard card) {
        return card.mainFoods().stream()
                .filter(food -> card.isNamedAfter(food) && !food.seasoning() && !food.staple())
                .anyMatch(food -> !isInMostKitchens(food));
    }

    private static boolean isInMostKitchens(Food food) {
        return Stream.of("stores", "everyday")
                .anyMatch(list -> !Collections.disjoint(food.names(), Glossary.listed(list)));
    }

    /** With nothing else to go by, a main dish of the household's own cuisine that is soon made. */
    private double everyday(SearchCard card) {
        Set<String> tags = card.tags();
        double score = (tags.contains(homeCuisine) ? 1.2 : 0) + (tags.contains("comfort food") ? 0.3 : 0);
        if (kind != null) {
            score -= tags.contains(kind) ? 0 : 2;
            score += card.title().stream().anyMatch(term -> term.key().equals(kind))
                            && !Glossary.listed("unsaid").contains(kind)
                    ? 1
                    : 0;
        }
        if (!namesAMeal) {
            score += tags.contains(SearchCard.MAIN) || tags.contains(SABZI) ? (ask.toUseUp() ? 2 : 1) : 0;
            score -= tags.contains(SearchCard.DRINK) && !hers.isEmpty() ? 1 : 0;
        }
        if (kind == null || kind.equals("rice")) {
            score -= Collections.disjoint(tags, MEALS) && !ask.wishesFor(SearchCard.SIDE) ? 3 : 0;
        }
        score -= tags.contains("party") && (ask.toUseUp() || ask.wishesFor("budget")) ? 1 : 0;
        if (hers.isEmpty()) {
            boolean worthShopping = kind != null
                    || ask.wishesFor("party")
                    || ask.wishes().stream().anyMatch(wish -> wish.force() == Occasion.Force.CUISINE);
            score -= !worthShopping && needsShopping(card) ? 3 : 0;
            boolean festive = ask.wishes().stream()
                    .anyMatch(
                            wish -> wish.tags().contains("party") || wish.tags().contains("festival"));
            boolean anyCourse = !namesAMeal || (ask.wishesFor("no cook") && !ask.wishesFor(SearchCard.DESSERT));
            score -= kind == null && anyCourse && !festive && tags.contains(SearchCard.DESSERT) ? 3 : 0;
            score -= kind == null && tags.contains("basic") ? 4 : 0;
            // Its time leaves out the cooking of the rice that it begins with, and not every household eats eggs.
            score -= tags.contains(LEFTOVER) && !ask.wishesFor(LEFTOVER) ? 2.5 : 0;
            score -= card.title().stream().anyMatch(term -> term.key().equals("egg")) && !ask.wantsMeat() ? 1.5 : 0;
        }
        return score - (card.minutes() == 0 ? 0.5 : Math.min(1.5, Math.max(0, card.minutes() - 40) / 60.0));
    }
}
