package dev.tadka.cookbook.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Judges a recipe for a request that names no dish, or only a kind: by its foods, and by the meal that it is for. */
final class Fit {
    private static final Set<String> MEALS =
            Set.of(Card.MAIN, "breakfast", "snack", "starter", Card.DESSERT, Card.DRINK);

    private final Ask ask;
    private final @Nullable String kind;

    Fit(Ask ask) {
        this.ask = ask;
        this.kind = ask.head().map(Term::key).orElse(null);
    }

    /** The courses that she is not given, since she did not ask for them. */
    List<String> unaskedCourses() {
        List<String> asked = kind == null ? List.of() : Glossary.dish(kind).tags();
        var courses = new ArrayList<String>();
        if (!asked.contains(Card.CONDIMENT) && !ask.wishesFor("side")) {
            courses.add(Card.CONDIMENT);
        }
        boolean forFoodAlone =
                kind == null && !ask.foods().isEmpty() && ask.wishes().stream().noneMatch(Fit::isAMeal);
        boolean soothing = kind == null
                && ask.foods().isEmpty()
                && ask.wishesFor("cold drink")
                && ask.wishes().stream().noneMatch(Fit::isAMeal);
        if (!asked.contains(Card.DRINK) && !ask.wishesFor(Card.DRINK) && !forFoodAlone && !soothing) {
            courses.add(Card.DRINK);
        }
        if (ask.wishesFor("dinner") || ask.wishesFor("lunch") || ask.wishesFor(Card.MAIN)) {
            if (!ask.wishesFor(Card.DESSERT)) {
                courses.add(Card.DESSERT);
            }
        }
        return courses;
    }

    Optional<Standing> standing(Card card) {
        if (unaskedCourses().stream().anyMatch(card.tags()::contains) || (kind != null && !Kinds.isOf(kind, card))) {
            return Optional.empty();
        }
        boolean fits = true;
        double score = kind == null || card.tags().contains(kind) ? 0 : -2;
        for (Wish wish : ask.wishes()) {
            boolean met = wish.force() == Wish.Force.PREFER || wish.isMetBy(card.tags());
            if (!met && wish.force() == Wish.Force.CUISINE) {
                fits = false;
            } else if (!met && !isOutweighed(wish, card)) {
                return Optional.empty();
            }
            score += wish.fit(card.tags()) * (wish.force() == Wish.Force.PREFER ? 2 : 2.5);
        }
        List<Food> hers = ask.foods().stream().anyMatch(food -> !food.seasoning())
                ? ask.foods().stream().filter(food -> !food.seasoning()).toList()
                : ask.foods();
        long used = hers.stream().filter(card::holds).count();
        if (!hers.isEmpty()) {
            boolean usedWell = hers.stream()
                    .anyMatch(food -> card.weightOf(food) > 0.5
                            && (!food.staple() || hers.stream().allMatch(Food::staple)));
            fits &= ask.toUseUp()
                    ? usedWell && 2 * used >= hers.size()
                    : used == hers.size() && (usedWell || hers.getFirst().seasoning());
            double likeness = NearDish.foodsLikeHers(ask, card);
            if (!fits && !usedWell && (kind == null || likeness < 0.5)) {
                return Optional.empty();
            }
            score += fits
                    ? 4
                            * ask.foods().stream()
                                    .mapToDouble(food -> card.weightOf(food) * worth(food))
                                    .sum()
                    : 2 * likeness;
            score -= (ask.toUseUp() ? 1.5 : 0.6) * othersNeeded(card);
        } else if (!fits && kind == null) {
            return Optional.empty();
        }
        return Optional.of(new Standing(fits ? Nearness.FITS : Nearness.NEAR, score + everyday(card)));
    }

    /** "A soup for dinner" is met by any soup, and a sabzi of her okra is dinner though its source calls it a side. */
    private boolean isOutweighed(Wish wish, Card card) {
        if (wish.force() != Wish.Force.MEAL || wish.tags().contains("fasting")) {
            return false;
        }
        boolean untagged =
                Collections.disjoint(card.tags(), MEALS) && !card.tags().contains("side");
        return kind != null
                || (!ask.foods().isEmpty()
                        && (untagged
                                || (wish.tags().contains(Card.MAIN)
                                        && card.tags().contains("sabzi"))));
    }

    private static boolean isAMeal(Wish wish) {
        return wish.force() == Wish.Force.MEAL || wish.force() == Wish.Force.IS;
    }

    private static double worth(Food food) {
        return food.seasoning() ? 0.4 : food.staple() ? 0.7 : 1;
    }

    private double othersNeeded(Card card) {
        List<Food> mains = card.mainFoods();
        return card.foods().stream()
                .filter(food -> !food.seasoning() && ask.foods().stream().noneMatch(food::meets))
                .mapToDouble(food -> (mains.contains(food) ? 1 : 0.4)
                        * (food.staple() ? 0.25 : 1)
                        * (card.isNamedAfter(food) ? 2 : 1))
                .sum();
    }

    /** With nothing else to go by, a main dish that is soon made. */
    private double everyday(Card card) {
        double score = 0;
        if (ask.wishes().stream().noneMatch(Fit::isAMeal)) {
            boolean bare = ask.foods().isEmpty() && kind == null;
            score += card.tags().contains(Card.MAIN) || card.tags().contains("sabzi") ? 1 : 0;
            score -= bare && card.tags().contains(Card.DESSERT) ? 0.5 : 0;
            score -= Collections.disjoint(card.tags(), MEALS)
                            && !card.tags().contains("sabzi")
                            && (bare || "rice".equals(kind))
                    ? 2
                    : 0;
            score -= card.tags().contains(Card.DRINK) && !ask.foods().isEmpty() && kind == null ? 1 : 0;
        }
        score += card.tags().contains("comfort food") ? 0.3 : 0;
        return score - (card.minutes() == 0 ? 0.5 : Math.min(1.5, Math.max(0, card.minutes() - 30) / 60.0));
    }
}
