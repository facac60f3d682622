package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** The names that a phrase may hold besides a stray word, a change or what the dish is eaten with. */
final class ShorterNames {
    private static final Pattern STYLE = Pattern.compile("(?i) (?:style|jaisa|jaisi)\\b");

    private final String text;
    private final DishQuery ask;
    private final List<Term> name;

    ShorterNames(String text, DishQuery ask) {
        this.text = text;
        this.ask = ask;
        this.name = ask.name();
    }

    /** Likeliest first. */
    List<DishQuery> asks() {
        var names = new ArrayList<List<Term>>();
        for (int cut = name.size() - 1; cut > 0; cut--) {
            List<Term> before = name.subList(0, cut);
            List<Term> after = name.subList(cut, name.size());
            if (isChatter(before, after)) {
                names.add(after);
            }
            if (isAChange(after, before)
                    || isOneMoreVegetable(after, before)
                    || isEatenWith(after, before)
                    || isAStyle(after)) {
                names.add(before);
            }
        }
        return names.stream().map(this::askFor).toList();
    }

    /** "Explain chicken biryani". A lone dish takes any word for a part of its name, as "pound cake" does. */
    private static boolean isChatter(List<Term> words, List<Term> dish) {
        return dish.stream()
                                .filter(term -> !term.is(Part.WISH) && !term.is(Part.WORD))
                                .count()
                        > 1
                && words.stream()
                        .allMatch(term -> term.is(Part.WORD)
                                && !Glossary.listed("colours").contains(term.key()));
    }

    /** "Aam panna gur wala" and "ramen veg". A main food makes another dish: "kadai mushroom". */
    private boolean isAChange(List<Term> words, List<Term> dish) {
        boolean justVeg = dish.size() > 1 && written(words).equals("veg");
        return Name.headOf(dish).filter(head -> justVeg || !head.is(Part.KIND)).isPresent()
                && words.stream().allMatch(term -> term.is(Part.FOOD))
                && foodsOf(words).stream()
                        .allMatch(food -> food.seasoning()
                                || food.key().equals(Food.VEGETABLE)
                                || (!food.isProtein() && !food.produce()));
    }

    /** The "surti" of "undhiyu surti style", where no list knows the place. */
    private boolean isAStyle(List<Term> words) {
        return words.size() == 1
                && words.getFirst().is(Part.STRANGE)
                && STYLE.matcher(text.substring(words.getFirst().end())).lookingAt();
    }

    /** The peas of "aloo gobi matar". */
    private boolean isOneMoreVegetable(List<Term> words, List<Term> dish) {
        return words.size() == 1
                && dish.size() == 2
                && name.stream().allMatch(term -> term.is(Part.FOOD))
                && foodsOf(words).stream().anyMatch(Food::produce);
    }

    /** "Keema pav" and "idli sambar", but not "coconut chutney". */
    private boolean isEatenWith(List<Term> words, List<Term> dish) {
        boolean isADish = dish.getLast().is(Part.DISH) || dish.getLast().is(Part.KIND);
        return words.stream()
                .allMatch(term -> Glossary.listed("served beside").contains(written(List.of(term)))
                        || (isADish && Glossary.listed("served beside a dish").contains(term.key())));
    }

    private DishQuery askFor(List<Term> terms) {
        String words = written(terms);
        return new DishQuery(
                terms,
                words,
                Set.of(IndexWords.sound(IndexWords.stems(words))),
                ask.foods(),
                false,
                ask.insists(),
                false,
                ask.wishes(),
                ask.unwanted());
    }

    /** The foods of her phrase that the shorter name has lost, which the dish must have all the same. */
    List<String> foodsLeftOut(DishQuery shorter) {
        return ask.foodsOfName().stream()
                .filter(food -> !shorter.says(food.key()) && !food.key().equals(Food.VEGETABLE))
                .map(food -> food.ingredient().name())
                .toList();
    }

    private List<Food> foodsOf(List<Term> terms) {
        return ask.foods().stream()
                .filter(food -> terms.stream().anyMatch(term -> term.key().equals(food.key())))
                .toList();
    }

    private String written(List<Term> terms) {
        return text.substring(terms.getFirst().start(), terms.getLast().end()).toLowerCase(Locale.ROOT);
    }
}
