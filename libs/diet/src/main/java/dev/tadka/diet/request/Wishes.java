package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.wording.Cues;
import dev.tadka.diet.wording.FoodList;
import dev.tadka.diet.wording.Wording;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Reads the ingredients that a request asks for. */
final class Wishes {
    private static final Cues INSISTING = Cues.of("""
            with|using|use|uses|add|include|includes|including|containing|contains|featuring|have|got|plus|extra|more
            use|uses|using up; lots|plenty|out of; made of|from; w /; must have|contain; with|have|ingredients|using :""");
    private static final Cues ASIDE = Cues.of("""
            go|goes|pair|pairs|eat|serve|served|have|along with; go|goes|pair|pairs well|nicely with; alongside|accompany
            side|sauce|marinade|dip|dressing|rub|topping|stuffing|glaze|dish|chutney for; similar to; inspired by
            tastes|taste|tasting|something|texture|feels like; maybe|perhaps|optionally|possibly|less|fewer|low|little
            low in; light|easy on; too much|many; maybe|perhaps|optionally|possibly with""");
    private static final Cues ASIDE_AFTER =
            Cues.of("optional; is|are optional; ( optional; if; lover|lovers|eater|eaters");
    private static final Cues ADAPTING = Cues.of("""
            adapt|adapted|convert|turn|veganize|veganise|rewrite|modify|version|originally|normally|usually|traditionally
            make this|my|these""");
    private static final Cues VAGUE = Cues.words("""
            sauce gravy protein spice spices seasoning flavor flavour fibre fiber heat fat herbs dressing crust broth
            topping toppings filling leftovers water""");
    private static final Cues ASKING = Cues.of("""
            is|are|does|why|when|which|should; how long|much|many|hot; what|whats is|are|does|the|happens
            what can|could|should|do i|we use|substitute|replace|swap; can|could i|we|you use|substitute|replace|swap|freeze|skip
            how do|can|should i|you|we stop|keep|prevent|store|fix|tell|know|replace|substitute|get|avoid|thicken|temper
            how to stop|keep|prevent|store|fix|tell|replace|substitute|thicken|temper; do i|vegans|vegetarians|jains
            can vegans|vegetarians|jains|pescatarians; can a""");
    private static final Cues ASKING_ANYWHERE = Cues.of("""
            substitute|substitutes|substitution|replacement|replacements|alternative|alternatives for|to
            use instead; use in place; difference between""");
    private static final Cues FOR_A_DISH = Cues.of("""
            recipe|recipes; i|we make|cook; to make|cook with|for|tonight; for dinner|lunch|breakfast; is there; meal""");

    private Wishes() {}

    /**
     * An ingredient that is asked for; any one of its options will do.
     *
     * @param insisted true for "curry with paneer", false for the paneer that is merely part of the name "palak paneer"
     * @param namesTheDish true for the spinach of "spinach curry", without which there is no such dish
     */
    record Wish(List<Option> options, boolean insisted, boolean namesTheDish) {
        String words() {
            return String.join(" or ", options.stream().map(Option::words).toList());
        }
    }

    record Option(String words, Ingredient ingredient) {}

    static List<Wish> in(Wording wording, Refusals refusals, DishName dishName) {
        var aside = new BitSet();
        var insisted = new BitSet();
        for (int at = 0; at < wording.size(); at++) {
            mark(wording, at, ASIDE, aside);
            mark(wording, at, INSISTING, insisted);
        }
        boolean adapting = ADAPTING.anywhereIn(wording);
        var wishes = new ArrayList<Wish>();
        int previous = -1;
        for (int food : wording.foods()) {
            Ingredient ingredient = wording.at(food).ingredient();
            if (ingredient == null
                    || refusals.cover(food)
                    || aside.get(food)
                    || ASIDE_AFTER.startAt(wording, food + 1)) {
                continue;
            }
            boolean firm = insisted.get(food)
                    && ingredient.kind() != Kind.DISH
                    && !wording.at(food + 1).isFood();
            List<Option> options = firm && !VAGUE.startAt(wording, food)
                    ? List.of(new Option(wording.written(food, food + 1), ingredient))
                    : dishName.promisesAt(wording, food).stream()
                            .map(promise -> new Option(promise.words(), promise.ingredient()))
                            .toList();
            for (Option option : options) {
                if (previous >= 0 && isAlternative(wording, previous, food)) {
                    Wish before = wishes.removeLast();
                    var either = new ArrayList<>(before.options());
                    either.add(option);
                    wishes.add(new Wish(either, before.insisted(), false));
                } else {
                    boolean namesTheDish = wording.at(food + 1).isFood()
                            || option.words().length() < wording.at(food).word().length();
                    wishes.add(new Wish(
                            List.of(option),
                            firm && !adapting,
                            namesTheDish && ingredient.kind() != Kind.DISH && !adapting));
                }
                previous = food;
            }
        }
        return wishes;
    }

    /** Whether the text asks about cooking rather than for a dish. Such a question wants no ingredient. */
    static boolean asksForAdvice(Wording plain) {
        boolean asks = ASKING_ANYWHERE.anywhereIn(plain);
        for (int at = 0; at < plain.size() && !asks; at++) {
            asks = (plain.at(at - 1).endsSentence()
                            || (plain.at(at - 1).is(",") && plain.text().contains("?")))
                    && ASKING.startAt(plain, at);
        }
        return asks && !FOR_A_DISH.anywhereIn(plain);
    }

    private static boolean isAlternative(Wording wording, int previous, int food) {
        return food > previous
                && food - previous <= 3
                && (wording.at(previous + 1).is("or")
                        || wording.at(previous + 1).is("/"));
    }

    private static void mark(Wording wording, int at, Cues cues, BitSet marked) {
        int length = cues.lengthAt(wording, at);
        if (length > 0) {
            FoodList.at(wording, at + length).foods(wording).forEach(marked::set);
        }
    }
}
