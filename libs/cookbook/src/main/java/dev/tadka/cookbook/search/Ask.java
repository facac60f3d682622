package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.List;
import java.util.Optional;

/**
 * What a request asks for, apart from its rules.
 *
 * @param name the terms of the dish or kind that she asks for; empty when she names only foods or nothing
 * @param words those terms as she wrote them
 * @param foods all that she wants or has, those of the name among them
 * @param toUseUp whether they are what she has, so that a recipe need not use all and should need little else
 * @param toMake whether she asks how the name itself is made, be it a food or a kind: "how to make paneer"
 * @param unwanted dishes and kinds that she does not want: "not banana bread again"
 */
record Ask(
        List<Term> name,
        String words,
        List<Food> foods,
        boolean toUseUp,
        boolean toMake,
        List<Wish> wishes,
        List<List<Term>> unwanted) {

    Optional<Term> head() {
        return Name.headOf(name);
    }

    /** Whether the name can only be one dish's, whatever the corpus holds: "kheer" and "roast duck", not "a bean soup". */
    boolean namesADish() {
        boolean seasonedFood = head().isEmpty()
                && !toUseUp
                && name.stream().filter(term -> term.is(Part.FOOD)).count() > 1
                && foodsOfName().stream().anyMatch(Food::seasoning);
        return seasonedFood
                || name.stream()
                        .anyMatch(term -> term.is(Part.DISH)
                                || term.is(Part.STRANGE)
                                || term.is(Part.METHOD)
                                || term.is(Part.WORD));
    }

    List<Food> foodsOfName() {
        return foods.stream()
                .filter(food -> name.stream().anyMatch(term -> term.key().equals(food.key())))
                .toList();
    }

    boolean wantsMeat() {
        return foods.stream().anyMatch(Food::isMeat) || wishesFor(Card.MEAT);
    }

    boolean wishesFor(String tag) {
        return wishes.stream().anyMatch(wish -> wish.tags().indexOf(tag) == 0);
    }

    boolean refuses(Card card) {
        return unwanted.stream()
                .anyMatch(terms -> terms.stream()
                        .allMatch(
                                term -> card.isNamed(term.key()) || card.tags().contains(term.key())));
    }
}
