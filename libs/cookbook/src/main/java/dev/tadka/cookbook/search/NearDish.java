package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.Collections;
import java.util.List;
import java.util.OptionalDouble;

/** Decides whether a recipe is a base for the dish that she named: made in the same way, of a like food. */
final class NearDish {
    private final Ask ask;

    NearDish(Ask ask) {
        this.ask = ask;
    }

    OptionalDouble score(Card card) {
        OptionalDouble method = ask.head().isPresent() ? methodScore(ask.head().get(), card) : foodScore(card);
        if (method.isEmpty()) {
            return method;
        }
        double score = method.getAsDouble() + foodsLikeHers(ask, card);
        for (Term term : ask.name()) {
            boolean shared = card.isNamed(term.key())
                    || (term.is(Part.WISH) && Glossary.wish(term).isMetBy(card.tags()));
            score += shared && !term.is(Part.FOOD) ? 1 : 0;
        }
        long others = card.names().stream()
                .limit(1)
                .flatMap(name -> name.terms().stream())
                .count();
        return OptionalDouble.of(score - 0.3 * others);
    }

    /** For each of her foods, how much the recipe makes of it, or failing that how like it a main food is. */
    static double foodsLikeHers(Ask ask, Card card) {
        List<Food> mains = card.mainFoods();
        double score = 0;
        for (Food wanted : ask.foods()) {
            double standIn = mains.stream()
                    .filter(main -> !main.staple() && ask.foods().stream().noneMatch(main::meets))
                    .mapToDouble(main -> main.likeness(wanted) * (card.isNamedAfter(main) ? 1 : 0.6))
                    .max()
                    .orElse(0);
            if (wanted.produce() && card.isNamed("vegetable")) {
                standIn = 1;
            }
            score += Math.max(3 * card.weightOf(wanted), 2 * standIn) * (wanted.seasoning() ? 0.4 : 1);
        }
        return score;
    }

    private OptionalDouble methodScore(Term head, Card card) {
        if (!Glossary.namesAMethod(head) && !isToldByItsFoods(card)) {
            return OptionalDouble.empty();
        }
        List<String> heads = card.names().stream()
                .flatMap(name -> Name.headOf(name.terms()).stream())
                .map(Term::key)
                .toList();
        if (heads.contains(head.key())) {
            return OptionalDouble.of(heads.getFirst().equals(head.key()) ? 5 : 4);
        }
        boolean alike = head.is(Part.KIND)
                ? Kinds.isOf(head.key(), card)
                : card.tags().contains(head.key())
                        || !Collections.disjoint(
                                heads, Glossary.dish(head.key()).alike());
        return alike ? OptionalDouble.of(head.is(Part.KIND) ? 4 : 2) : OptionalDouble.empty();
    }

    /** "Pandi curry" could be a curry of anything, whereas "Coorg pork curry" can be written from a pork curry. */
    private boolean isToldByItsFoods(Card card) {
        boolean unknown = ask.name().stream().anyMatch(term -> term.is(Part.STRANGE) || term.is(Part.WORD));
        List<Food> foods = ask.foodsOfName();
        if (unknown) {
            return foods.stream().anyMatch(food -> !food.seasoning() && card.weightOf(food) > 0.5);
        }
        boolean ofAPlace = ask.name().stream()
                .anyMatch(term -> term.is(Part.WISH) && Glossary.wish(term).changesTheDish());
        return !foods.isEmpty() || !ofAPlace;
    }

    /** With no word for what is made, as in "roast duck" and "lemon chicken", only the same way or foods will do. */
    private OptionalDouble foodScore(Card card) {
        List<Term> methods =
                ask.name().stream().filter(term -> term.is(Part.METHOD)).toList();
        boolean near = methods.isEmpty()
                ? ask.foodsOfName().stream().allMatch(food -> card.weightOf(food) > (food.seasoning() ? 0 : 0.5))
                : methods.stream().allMatch(method -> card.isNamed(method.key())) && foodsLikeHers(ask, card) > 0.5;
        return near ? OptionalDouble.of(2) : OptionalDouble.empty();
    }
}
