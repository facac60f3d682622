package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Name.Source;
import dev.tadka.cookbook.search.Term.Part;
import java.util.List;
import java.util.OptionalDouble;
import java.util.Set;

/** Decides whether a recipe is the dish that she named. Each of her words must be true of it. */
final class SameDish {
    /** Words that make the everyday version of a dish, and not a special one. */
    private static final Set<String> PLAIN = Set.of("vegetable", "vanilla", "masala", "sponge", "tomato");

    /** Kinds that a name may leave unsaid: "aloo gobi" is "aloo gobi sabzi". */
    private static final Set<String> UNSAID = Set.of("curry", "sabzi", "masala", "dal", "fry", "stir fry");

    private static final Set<String> CARRIERS = Set.of("pasta", "spaghetti", "penne", "fettuccine", "noodle");
    private static final double EXACT = 10;

    private final Ask ask;
    private final String key;

    SameDish(Ask ask) {
        this.ask = ask;
        this.key = Name.keyOf(ask.name());
    }

    OptionalDouble score(Card card) {
        List<Term> words =
                ask.name().stream().filter(term -> !term.is(Part.WISH)).toList();
        if (words.size() == 1 && !ask.namesADish()) {
            return card.names().stream()
                    .filter(name -> isCalledJust(words.getFirst(), name, card))
                    .mapToDouble(name -> EXACT - penalty(name))
                    .max();
        }
        return card.names().stream()
                .flatMapToDouble(name -> score(name, card).stream())
                .max();
    }

    /** "Rajma" names a dish as well as a bean. "Paneer" and "rice" do so only when she asks how they are made. */
    private boolean isCalledJust(Term word, Name name, Card card) {
        if (!Name.keyOf(name.terms()).equals(key) || ask.toUseUp() || name.source() == Source.GLOSS) {
            return false;
        }
        if (word.is(Part.KIND)) {
            return ask.name().size() > 1
                    || (ask.toMake() && ask.wishes().isEmpty() && ask.foods().isEmpty());
        }
        boolean cooksIt = ask.foodsOfName().stream().anyMatch(card::holds);
        return cooksIt
                ? name.sound().equals(Words.sound(Words.stems(ask.words())))
                        || ask.name().size() > 1
                : ask.toMake() || !isAnIngredient();
    }

    private boolean isAnIngredient() {
        return ask.foodsOfName().stream()
                .anyMatch(food -> food.produce()
                        || food.isMeat()
                        || food.staple()
                        || food.names().contains("dairy"));
    }

    private OptionalDouble score(Name name, Card card) {
        double score = EXACT - penalty(name);
        for (Term term : ask.name()) {
            if (!name.has(term.key())) {
                if (!isTrueOf(term, card)) {
                    return OptionalDouble.empty();
                }
                score -= term.is(Part.WISH) ? 0.4 : 1.5;
            }
        }
        boolean byTagAlone = ask.head()
                .filter(head -> !name.has(head.key()) && !isUnsaid(head))
                .isPresent();
        if (ask.name().stream().noneMatch(term -> !term.is(Part.WISH) && name.has(term.key())) && !byTagAlone) {
            return OptionalDouble.empty();
        }
        boolean pastHers = false;
        for (Term term : name.terms()) {
            if (asked(term)) {
                pastHers |=
                        ask.head().map(head -> head.key().equals(term.key())).orElse(true);
            } else if (!byTagAlone && makesAnotherDish(term, pastHers)) {
                return OptionalDouble.empty();
            } else {
                score -= costOf(term);
            }
        }
        return OptionalDouble.of(byTagAlone ? score - 1.5 : score);
    }

    private boolean asked(Term term) {
        return ask.name().stream().anyMatch(each -> each.key().equals(term.key()));
    }

    private boolean isUnsaid(Term term) {
        return term.is(Part.KIND) && UNSAID.contains(term.key());
    }

    /** Whether a word of hers that this name lacks is true of the recipe all the same. */
    private boolean isTrueOf(Term term, Card card) {
        return switch (term.part()) {
            case WISH ->
                !Glossary.wish(term).changesTheDish()
                        || Glossary.wish(term).isMetBy(card.tags())
                        || card.isNamed(term.key());
            case KIND -> Kinds.isOf(term.key(), card);
            case DISH -> card.tags().contains(term.key()) || card.isNamed(term.key());
            case FOOD -> isMadeOf(term, card);
            default -> card.isNamed(term.key());
        };
    }

    /** Rasam is "tomato rasam", but a vegetable biryani with a potato in it is no "aloo biryani". */
    private boolean isMadeOf(Term term, Card card) {
        if (term.key().equals("vegetable")) {
            return !card.tags().contains(Card.MEAT)
                    && ask.namesADish()
                    && card.foods().stream()
                            .noneMatch(food -> card.isNamedAfter(food)
                                    && !food.produce()
                                    && !food.seasoning()
                                    && !ask.foods().contains(food));
        }
        boolean namesAnother = card.names().getFirst().terms().stream()
                .anyMatch(other -> other.is(Part.FOOD)
                        && !asked(other)
                        && ask.foodsOfName().stream()
                                .noneMatch(food -> food.names().contains(other.key())));
        return ask.foodsOfName().stream()
                .filter(food -> food.key().equals(term.key()))
                .anyMatch(food -> card.weightOf(food) == 1
                        || (card.weightOf(food) > 0.5
                                && !namesAnother
                                && ask.namesADish()
                                && ask.head().isPresent()
                                && !food.key().equals("onion")));
    }

    /** "Pizza dough" is no pizza and "kadhi pakora" no pakora, but "Mysore rasam" is a rasam. */
    private boolean makesAnotherDish(Term extra, boolean afterHerWords) {
        return switch (extra.part()) {
            case DISH -> afterHerWords || !CARRIERS.contains(extra.key());
            case KIND ->
                afterHerWords
                        && !(isUnsaid(extra)
                                && (ask.head().isEmpty() || isUnsaid(ask.head().get())));
            case STRANGE -> afterHerWords || !ask.namesADish() || ask.head().isEmpty();
            case METHOD, WORD -> ask.head().isEmpty() && !ask.namesADish();
            case FOOD -> ask.head().isEmpty() && !isWanted(extra);
            default -> false;
        };
    }

    private boolean isWanted(Term term) {
        return ask.foods().stream().anyMatch(food -> food.names().contains(term.key()));
    }

    private double costOf(Term extra) {
        if (extra.is(Part.FOOD) && !extra.key().equals("vegetable") && isWanted(extra)) {
            return -1;
        }
        if (extra.is(Part.WISH)) {
            return Glossary.wish(extra).changesTheDish() ? 0.8 : 0.3;
        }
        return PLAIN.contains(extra.key()) ? 1 : 1.6;
    }

    private static double penalty(Name name) {
        return switch (name.source()) {
            case TITLE -> 0;
            case TAG -> 0.5;
            case GLOSS -> 1.2;
        };
    }
}
