package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Name.Source;
import dev.tadka.cookbook.search.Term.Part;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** Decides whether a recipe is a base for the dish that she named: made in the same way, of a like food. */
final class NearDish {
    private static final double LEAST_LIKENESS = 0.5;

    private final DishQuery ask;
    private final List<Food> foods;
    private final @Nullable Term head;
    private final String known;

    NearDish(DishQuery ask) {
        this.ask = ask;
        this.foods = ask.foodsOfName();
        this.head = headOf(ask).orElse(null);
        this.known = knownPart(ask);
    }

    /** A recipe for dosas holds that for their batter. */
    static Optional<Term> headOf(DishQuery ask) {
        return Name.headOf(ask.name().stream()
                        .filter(term -> !Glossary.listed("stages").contains(term.key()))
                        .toList())
                .or(ask::head);
    }

    OptionalDouble score(SearchCard card) {
        OptionalDouble method = head == null ? byFoods(card) : byHead(head, card);
        if (method.isEmpty()
                && (known.isEmpty()
                        || card.names().stream()
                                .noneMatch(name -> name.source() != Source.GLOSS
                                        && Name.keyOf(name.terms()).equals(known)))) {
            return method;
        }
        double score = method.orElse(4) + foodsLikeHers(ask, card);
        for (Term term : ask.name()) {
            if (term.is(Part.WISH)) {
                Occasion wish = Glossary.wish(term);
                score += wish.changesTheDish() && wish.isMetBy(card.tags()) ? 2 : 0;
            } else if (!term.is(Part.FOOD) && card.isNamed(term.key())) {
                score += 1;
            } else if (term.equals(head) && isMadeOf(term, card)) {
                score += 0.5;
            }
        }
        // "Wheat pizza base" is a pizza base before it is a pizza.
        String rest = Name.keyOf(ask.name().stream().skip(1).toList());
        score += rest.contains(" ")
                        && card.names().stream()
                                .anyMatch(name -> Name.keyOf(name.terms()).equals(rest))
                ? 3
                : 0;
        // The plainer the base, the less there is to take out of it.
        for (Term term : card.title()) {
            score -= ask.says(term.key()) || Glossary.listed("plain").contains(term.key()) ? 0 : 0.3;
        }
        return OptionalDouble.of(score);
    }

    /** Of all pastas, the nearest to "macaroni" is one that is made of it. */
    private static boolean isMadeOf(Term dish, SearchCard card) {
        return card.foods().stream().anyMatch(food -> food.key().equals(dish.key()));
    }

    /** For each of her foods, how much the recipe makes of it, or failing that how like it a main food is. */
    static double foodsLikeHers(DishQuery ask, SearchCard card) {
        double score = 0;
        for (Food wanted : ask.foods()) {
            double standIn = card.mainFoods().stream()
                    .filter(main -> (!main.staple() || wanted.staple())
                            && ask.foods().stream().noneMatch(main::meets))
                    .mapToDouble(main -> main.likeness(wanted) * (card.isNamedAfter(main) ? 1 : 0.6))
                    .max()
                    .orElse(0);
            if (!wanted.isMeat()
                    && !wanted.seasoning()
                    && card.title().stream().anyMatch(term -> term.key().equals(Food.VEGETABLE))) {
                standIn = Math.max(standIn, wanted.produce() ? 1 : 0.2);
            }
            score += Math.max(3 * card.weightOf(wanted), 2 * standIn) * (wanted.seasoning() ? 0.4 : 1);
        }
        return score;
    }

    private OptionalDouble byHead(Term hers, SearchCard card) {
        Glossary.Dish dish = Glossary.dish(hers.key());
        boolean sweet = dish.tags().contains(SearchCard.DESSERT);
        boolean otherCourse = !dish.tags().isEmpty() && sweet != card.tags().contains(SearchCard.DESSERT);
        List<String> heads = card.names().stream()
                .filter(name -> name.source() != Source.GLOSS || hers.is(Part.KIND))
                .flatMap(name -> Name.headOf(name.terms()).stream())
                .map(Term::key)
                .toList();
        double score;
        if (heads.contains(hers.key())) {
            score = heads.getFirst().equals(hers.key()) ? 6 : 4;
        } else if (hers.is(Part.KIND) && Kinds.isOf(hers.key(), card)) {
            score = 4;
        } else if (!otherCourse && !Collections.disjoint(heads, dish.alike())) {
            score = 2;
        } else {
            return OptionalDouble.empty();
        }
        return Glossary.namesAMethod(hers) || isToldByItsFoods(hers, card)
                ? OptionalDouble.of(score)
                : OptionalDouble.empty();
    }

    /** "Pandi curry" could be a curry of anything, whereas "Coorg pork curry" can be written from a pork curry. */
    private boolean isToldByItsFoods(Term hers, SearchCard card) {
        List<Occasion> lands = ask.name().stream()
                .filter(term -> term.is(Part.WISH))
                .map(Glossary::wish)
                .filter(wish -> wish.force() == Occasion.Force.CUISINE)
                .toList();
        if (foods.isEmpty() && !lands.isEmpty() && ask.name().stream().noneMatch(term -> term.is(Part.STRANGE))) {
            // A Thai green curry is written from a Thai red one, and not from a curry of green gram.
            return lands.stream().allMatch(wish -> wish.isMetBy(card.tags()));
        }
        boolean unknown = ask.name().stream()
                .filter(term -> !term.equals(hers) && !term.is(Part.FOOD) && !term.is(Part.WISH))
                .anyMatch(term -> !card.isNamed(term.key()));
        if (unknown) {
            return foods.stream()
                    .anyMatch(food -> !food.seasoning() && card.weightOf(food) >= SearchCard.AS_A_MAIN_FOOD);
        }
        return foodsLikeHers(ask, card) > LEAST_LIKENESS
                || ask.name().stream().anyMatch(term -> !term.equals(hers) && card.isNamed(term.key()));
    }

    /** A pie of potatoes and cauliflower is no base for aloo gobi. */
    private static boolean isAPlainDish(SearchCard card) {
        return Name.headOf(card.title())
                .filter(own -> !Glossary.listed("unsaid").contains(own.key()))
                .isEmpty();
    }

    /** The key of her name without the strange words before it: "chole", for "Amritsari chole". */
    static String knownPart(DishQuery ask) {
        List<Term> rest =
                ask.name().stream().dropWhile(term -> term.is(Part.STRANGE)).toList();
        boolean ofFoods = rest.size() < ask.name().size() && rest.stream().allMatch(term -> term.is(Part.FOOD));
        return ofFoods ? Name.keyOf(rest) : "";
    }

    /** With no word for what is made, as in "roast duck" and "lemon chicken", only the same way or foods will do. */
    private OptionalDouble byFoods(SearchCard card) {
        List<Term> methods =
                ask.name().stream().filter(term -> term.is(Part.METHOD)).toList();
        boolean near = methods.isEmpty()
                ? foods.size() > 1
                        && isAPlainDish(card)
                        && foods.stream()
                                .allMatch(food ->
                                        card.weightOf(food) >= (food.seasoning() ? 1 : SearchCard.AS_A_MAIN_FOOD))
                : methods.stream().allMatch(method -> card.isNamed(method.key()))
                        && foodsLikeHers(ask, card) > LEAST_LIKENESS;
        return near || (methods.isEmpty() && differsByOneFood(card)) ? OptionalDouble.of(2) : OptionalDouble.empty();
    }

    /** Chilli paneer, for "chilli mushroom". */
    private boolean differsByOneFood(SearchCard card) {
        List<Term> title = card.title();
        return foods.size() > 1
                && title.size() == foods.size()
                && title.stream().allMatch(term -> term.is(Part.FOOD))
                && title.stream().filter(term -> !ask.says(term.key())).count() == 1
                && card.mainFoods().stream()
                        .anyMatch(food -> food.isProtein() && card.isNamedAfter(food) && !ask.says(food.key()));
    }
}
