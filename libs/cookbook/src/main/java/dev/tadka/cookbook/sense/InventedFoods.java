package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;

/** Finds the lines that name nothing that a shop sells. */
final class InventedFoods {
    private static final FoodGroup NO_ADJECTIVE = FoodGroup.named("no-adjective");
    private static final double LEAST_GRAMS_OF_A_DISH = 200;
    private static final FoodGroup WHOLE = FoodGroup.named("whole");
    private static final List<Form> FORMS = DataBlock.in(InventedFoods.class, "forms.txt").stream()
            .map(block -> new Form(Cues.of(List.of(block.heading())), FoodGroup.of(String.join(", ", block.lines()))))
            .toList();

    /** Words that cannot follow the names of some foods. */
    private record Form(Cues words, FoodGroup impossibleFor) {}

    private InventedFoods() {}

    /** @param dishName her request and the title */
    static Optional<Nonsense> of(ListedFood line, String dishName) {
        return crossed(line.text(), line.read().mentions())
                .filter(_ -> line.read().mentions().size() == 2)
                .or(() -> impossibleForm(line))
                .map(InventedFoods::noSuchFood)
                .or(() -> isTheDishItself(line, dishName)
                        ? Optional.of("It lists " + line.name() + ", which is the dish itself or no known food.")
                        : Optional.empty())
                .map(explanation -> new Nonsense(Kind.INVENTED, line.text(), explanation));
    }

    static Optional<Nonsense> of(Step step) {
        return crossed(step.text(), step.mentions())
                .map(name -> new Nonsense(Kind.INVENTED, step.text(), noSuchFood(name)))
                .or(() -> step.says("impossible")
                        ? Optional.of(new Nonsense(Kind.INVENTED, step.text(), "That cannot be done to that food."))
                        : Optional.empty());
    }

    /** A step that stirs in the very dish, which nothing before it has made. */
    static Optional<Nonsense> ofTheDishIn(Step step, ReadAnswer recipe) {
        if (recipe.says("in-parts")) {
            return Optional.empty();
        }
        String listed = String.join("\n", recipe.answer().ingredients());
        Wording words = step.words();
        return NamedDish.namedBy(recipe.answer().title())
                .filter(dish -> !dish.is("bought"))
                .map(dish -> Wording.stems(dish.name()))
                .filter(name -> Collections.disjoint(name, Wording.stems(listed)))
                .filter(name -> IntStream.range(0, words.size() - name.size() + 1)
                        .filter(at -> SenseCues.get("stirring-in").endBefore(words, at))
                        .anyMatch(at -> name.equals(Wording.stems(words.written(at, at + name.size())))))
                .map(_ -> new Nonsense(Kind.INVENTED, step.text(), "It adds the dish to itself."));
    }

    private static String noSuchFood(String name) {
        return "There is no such food as \"" + name.toLowerCase(Locale.ROOT) + "\".";
    }

    /** Two foods that have nothing in common, run together as one: "basmati chicken". */
    private static Optional<String> crossed(String text, List<Mention> mentions) {
        for (int at = 1; at < mentions.size(); at++) {
            Mention first = mentions.get(at - 1);
            Mention second = mentions.get(at);
            if (text.substring(first.end(), second.start()).equals(" ")
                    && NO_ADJECTIVE.has(first.ingredient())
                    && WHOLE.has(second.ingredient())
                    && !SenseCues.PART.anywhereIn(Wording.plain(second.text()))
                    && !areRelated(first.ingredient(), second.ingredient())) {
                return Optional.of(text.substring(first.start(), second.end()));
            }
        }
        return Optional.empty();
    }

    static boolean areRelated(Ingredient one, Ingredient other) {
        return one.holds(other) || other.holds(one) || one.families().stream().anyMatch(other.families()::contains);
    }

    private static Optional<String> impossibleForm(ListedFood line) {
        Mention head = line.head();
        if (head == null || line.read().mentions().size() > 1) {
            return Optional.empty();
        }
        int after = line.words().indexFrom(head.end());
        return FORMS.stream()
                .filter(form -> line.is(form.impossibleFor()) && form.words().startAt(line.words(), after))
                .findFirst()
                .map(form -> line.words()
                        .written(
                                line.words().indexFrom(head.start()),
                                after + form.words().lengthAt(line.words(), after)));
    }

    /** A model that does not know a dish lists its name: "2 cups dhokla" for dhokla. */
    private static boolean isTheDishItself(ListedFood line, String dishName) {
        if (!line.isMeasured() || line.says("cooked") || line.says("aside")) {
            return false;
        }
        String name = line.measured().food().split("[,(]", 2)[0];
        List<String> stems = Wording.stems(name);
        Ingredient food = line.food();
        if ((food == null || food.kind() == dev.tadka.diet.lexicon.Kind.DISH)
                && line.grams() >= LEAST_GRAMS_OF_A_DISH
                && dishName.lines()
                        .map(Wording::stems)
                        .anyMatch(title -> title.size() >= stems.size()
                                && title.subList(title.size() - stems.size(), title.size())
                                        .equals(stems))) {
            return true;
        }
        return NamedDish.namedBy(name)
                .filter(listed -> !listed.is("bought")
                        && stems.equals(Wording.stems(listed.name()))
                        && dishName.lines()
                                .flatMap(text -> NamedDish.namedBy(text).stream())
                                .anyMatch(dish -> Wording.stems(dish.name()).equals(stems)))
                .isPresent();
    }
}
