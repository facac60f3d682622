package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a request asks for, apart from its rules.
 *
 * @param name the terms of the dish or kind that she asks for; empty when she names nothing, or a list of foods
 * @param words those terms as she wrote them
 * @param sounds of the names that she may have written to the letter
 * @param foods all that she wants or has, those of the name among them
 * @param toUseUp whether they are what she has, so that a recipe need not use all and should need little else
 * @param insists whether she wants every one of them used
 * @param toMake whether she asks how the name itself is made, be it a food or a kind: "how to make paneer"
 * @param unwanted dishes and kinds that she does not want: "not banana bread again"
 */
record DishQuery(
        List<Term> name,
        String words,
        Set<String> sounds,
        List<Food> foods,
        boolean toUseUp,
        boolean insists,
        boolean toMake,
        List<Occasion> wishes,
        List<List<Term>> unwanted) {
    private static final Set<Part> OF_ONE_DISH = Set.of(Part.DISH, Part.STRANGE, Part.METHOD, Part.WORD);

    Optional<Term> head() {
        return Name.headOf(name);
    }

    /** Whether the name can only be one dish's, whatever the corpus holds: "kheer" and "roast duck", not "a bean soup". */
    boolean namesADish() {
        if (name.stream().anyMatch(term -> OF_ONE_DISH.contains(term.part()))) {
            return true;
        }
        if (head().isPresent() || toUseUp) {
            return false;
        }
        List<Food> named = foodsOfName();
        return named.size() > 1
                ? named.stream().noneMatch(food -> food.key().equals("onion"))
                : toMake && named.stream().anyMatch(food -> food.names().contains("dairy"));
    }

    /** "Flour sugar butter" may be what she has, typed without commas. "Honey chilli potato" is a dish. */
    boolean mayBeAList() {
        if (name.size() > 3 && name.stream().allMatch(term -> term.is(Part.FOOD))) {
            return true;
        }
        // No dish has its bread or its rice in the middle of its name.
        if (name.size() > 2
                && name.subList(1, name.size() - 1).stream()
                        .anyMatch(term -> term.key().matches("bread|rice|pasta"))
                && name.getFirst().is(Part.FOOD)
                && name.getLast().is(Part.FOOD)) {
            return true;
        }
        if (foodsOfName().stream().filter(food -> !food.seasoning()).count() > 2) {
            return name.stream()
                    .allMatch(term -> term.is(Part.FOOD) || term.key().matches("bread|rice|pasta|dal"));
        }
        return name.size() > 2
                && name.stream().allMatch(term -> term.is(Part.FOOD))
                && foods.stream().allMatch(food -> food.staple() || food.seasoning());
    }

    /** "A Goan curry with pumpkin" and "Chettinad mushroom". */
    boolean isAStyleWithFoods() {
        return !namesADish()
                && wishes.stream().anyMatch(wish -> wish.force() == Occasion.Force.CUISINE)
                && foods.stream()
                        .anyMatch(food -> !food.seasoning() && !food.key().equals(Food.VEGETABLE));
    }

    DishQuery asAList(TermReader reader) {
        List<Food> all = Stream.concat(name.stream().flatMap(term -> reader.food(term.key()).stream()), foods.stream())
                .distinct()
                .toList();
        return new DishQuery(List.of(), "", Set.of(), all, true, insists, false, wishes, unwanted);
    }

    List<Food> foodsOfName() {
        return foods.stream().filter(food -> says(food.key())).toList();
    }

    boolean says(String key) {
        return name.stream().anyMatch(term -> term.key().equals(key));
    }

    boolean wantsMeat() {
        return foods.stream().anyMatch(Food::isMeat) || wishesFor(SearchCard.MEAT);
    }

    boolean wishesFor(String tag) {
        return wishes.stream().anyMatch(wish -> wish.tags().indexOf(tag) == 0);
    }

    boolean refuses(SearchCard card) {
        Predicate<Term> isIt = term -> card.isNamed(term.key()) || card.tags().contains(term.key());
        // "Roti sabzi" is two things, and "banana bread" is one.
        return unwanted.stream()
                .anyMatch(terms -> terms.stream().allMatch(term -> term.is(Part.DISH) || term.is(Part.KIND))
                        ? terms.stream().anyMatch(isIt)
                        : terms.stream().allMatch(isIt));
    }
}
