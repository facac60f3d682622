package dev.tadka.diet.request;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.FoodRole;
import dev.tadka.diet.reading.Wording;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Turns the foods that a request asks for into the ingredients that its dish must have. */
final class Wishes {
    private static final Cues ADAPTING = Cues.named("adapting");
    private static final Cues VAGUE = Cues.named("vague-wish");
    private static final Cues LISTED = Cues.named("list-connector");
    private static final int MOST_OPTIONS = 8;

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

    static List<Wish> in(Wording wording, List<FoodMention> foods, Lexicon lexicon) {
        var dishName = new DishName(lexicon);
        boolean adapting = ADAPTING.anywhereIn(wording);
        Set<Integer> asked = foods.stream()
                .filter(food -> food.role() == FoodRole.WANTED || food.role() == FoodRole.NAMED)
                .map(FoodMention::index)
                .collect(Collectors.toSet());
        var wishes = new ArrayList<Wish>();
        int previous = -1;
        for (FoodMention mention : foods) {
            Ingredient ingredient = mention.ingredient();
            if (ingredient == null || !asked.contains(mention.index())) {
                continue;
            }
            int food = mention.index();
            // Who names a dish after jaggery has chosen its sweetener, as if she had said "with jaggery".
            boolean chosen = mention.rule().equals(Placing.DISH_NAME) && ingredient.isANamed("jaggery");
            boolean firm = chosen
                    || (mention.role() == FoodRole.WANTED
                            && ingredient.kind() != Kind.DISH
                            && !wording.at(food + 1).isFood());
            if (isNonVeg(mention)) {
                List<Option> any = Rules.meanings("non veg")
                        .map(name -> new Option(name, lexicon.require(name)))
                        .toList();
                wishes.add(new Wish(any, firm, false));
                continue;
            }
            boolean listed = isListed(wording, food, asked) && dishName.isStaple(ingredient);
            List<Option> options = (firm || listed) && !VAGUE.startAt(wording, food)
                    ? List.of(new Option(mention.words(), ingredient))
                    : dishName.promisesAt(wording, food).stream()
                            .map(promise -> new Option(promise.words(), promise.ingredient()))
                            .toList();
            for (Option option : options) {
                if (previous >= 0 && isAlternative(wording, previous, food)) {
                    Wish before = wishes.removeLast();
                    var either = new ArrayList<>(before.options());
                    either.add(option);
                    wishes.add(new Wish(
                            either.stream().distinct().limit(MOST_OPTIONS).toList(), before.insisted(), false));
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
        return wishes.stream().distinct().toList();
    }

    static boolean isNonVeg(FoodMention food) {
        return food.words().matches("non[ -]?veg(etarian)?");
    }

    /** Whether it stands alone as an item of a list of foods: "mushrooms, cream, half an onion". */
    private static boolean isListed(Wording wording, int food, Set<Integer> asked) {
        boolean follows = LISTED.endBefore(wording, food) && asked.contains(food - 2);
        boolean leads = LISTED.startAt(wording, food + 1)
                && asked.contains(food + 2)
                && !wording.at(food + 2).isDish();
        return !wording.at(food + 1).isFood()
                && (follows || (leads && !wording.at(food - 1).isFood()));
    }

    private static boolean isAlternative(Wording wording, int previous, int food) {
        return food > previous
                && food - previous <= 3
                && (wording.at(previous + 1).is("or")
                        || wording.at(previous + 1).is("/"));
    }
}
