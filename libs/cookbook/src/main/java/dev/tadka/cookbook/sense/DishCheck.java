package dev.tadka.cookbook.sense;

import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Cues;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Restriction;
import dev.tadka.diet.request.Rules;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Holds a recipe to the dish that one text names: her request, or its own title. */
final class DishCheck {
    private static final FoodGroup FLESH = FoodGroup.named("flesh");
    private static final FoodGroup STAPLE = FoodGroup.named("staple");
    private static final FoodGroup MAIN = FoodGroup.named("main");
    private static final double LEAST_GRAMS_OF_A_MAIN_FOOD = 15;
    private static final double LEAST_SHARE_OF_A_MAIN_FOOD = 0.03;

    private static final List<Promise> PROMISES = DataBlock.in(DishCheck.class, "promises.txt").stream()
            .map(block ->
                    new Promise(block.heading(), Cues.of(block.labelled("said:")), Cues.of(block.labelled("kept by:"))))
            .toList();

    private record Promise(String quality, Cues words, Cues keptBy) {}

    private final Lexicon lexicon;
    private final Wording naming;
    private final List<Ingredient> named;
    private final Optional<NamedDish> dish;

    /** @param asked all that she said, where a food that the dish does not usually have may be asked for */
    DishCheck(Lexicon lexicon, String naming, String asked) {
        this.lexicon = lexicon;
        this.naming = Wording.plain(naming);
        this.named = lexicon.mentions(naming + "\n" + asked).stream()
                .map(Mention::ingredient)
                .toList();
        this.dish = NamedDish.namedBy(naming);
    }

    Optional<NamedDish> dish() {
        return dish;
    }

    Optional<Nonsense> of(ListedFood line) {
        Ingredient food = line.food();
        if (food == null || !line.isPlain() || isNamed(food)) {
            return Optional.empty();
        }
        if (FLESH.has(food) && isMeatless()) {
            return Optional.of(new Nonsense(
                    Kind.MEAT,
                    line.text(),
                    "It uses " + line.name() + ", which was not asked for and does not belong."));
        }
        return dish.filter(each ->
                        !isSavouryKind() && each.traits().never().stream().anyMatch(group -> group.has(food)))
                .map(each -> new Nonsense(
                        Kind.DISH, line.text(), "There is no " + line.name() + " in " + each.name() + "."));
    }

    Optional<Nonsense> of(Step step) {
        return dish.flatMap(each -> each.traits().wrong().stream()
                .filter(method -> method.shownBy().anywhereIn(step.words()))
                .findFirst()
                .map(method ->
                        new Nonsense(Kind.DISH, step.text(), "No " + each.name() + " is " + method.name() + ".")));
    }

    List<Nonsense> of(ReadAnswer recipe, CookRequest request) {
        var found = new ArrayList<Nonsense>();
        recipe.foods()
                .forEach(line -> of(line).or(() -> asGarnish(line, recipe)).ifPresent(found::add));
        recipe.steps().forEach(step -> of(step).ifPresent(found::add));
        dish.filter(each -> !isSavouryKind() && !isMadeBefore(each, recipe)).ifPresent(each -> {
            lacking(each, recipe, request)
                    .forEach(food -> found.add(
                            new Nonsense(Kind.DISH, "It lacks " + food + ", which " + each.name() + " is made of.")));
            each.traits().methods().stream()
                    .filter(method -> recipe.steps().stream()
                            .noneMatch(step -> method.shownBy().anywhereIn(step.words())))
                    .filter(_ -> !SenseCues.get("uncooked-kind").anywhereIn(naming) && !recipe.says("elsewhere"))
                    .forEach(method -> found.add(new Nonsense(
                            Kind.DISH, "It is never " + method.name() + ", as " + each.name() + " must be.")));
        });
        PROMISES.stream()
                .filter(promise -> promise.words().anywhereIn(naming) && !recipe.says("elsewhere"))
                .filter(promise -> recipe.steps().stream()
                        .noneMatch(step -> promise.keptBy().anywhereIn(step.words())))
                .forEach(promise -> found.add(new Nonsense(Kind.DISH, "No step makes it " + promise.quality() + ".")));
        return found;
    }

    /** Fried idli starts from cold idlis, and so has neither their rice nor their steaming. */
    private static boolean isMadeBefore(NamedDish dish, ReadAnswer recipe) {
        List<String> name = Wording.stems(dish.name());
        return recipe.foods().stream()
                .anyMatch(line ->
                        line.says("cooked") && Wording.stems(line.text()).containsAll(name));
    }

    private List<String> lacking(NamedDish dish, ReadAnswer recipe, CookRequest request) {
        if (recipe.foods().stream()
                .anyMatch(line -> line.says("ready-made") || (line.head() == null && line.grams() > 100))) {
            return List.of();
        }
        var rules = new Rules(lexicon, request);
        var lacking = new ArrayList<>(new RecipeChecker(lexicon)
                .lackingBases(request, dish.name(), recipe.answer().ingredients()));
        dish.traits().needs().stream()
                .filter(need -> recipe.foods().stream().noneMatch(line -> meets(line, need)))
                .map(need -> need.words().getFirst().replace("@", ""))
                .forEach(lacking::add);
        lacking.removeIf(food -> rules.forbid(food) || isReplaced(food, recipe));
        return lacking;
    }

    // By its words as well, since coconut yogurt is no kind of yogurt.
    private static boolean meets(ListedFood line, NamedDish.Need need) {
        List<String> stems = Wording.stems(line.text());
        return line.foods().stream().anyMatch(need.foods()::isIn)
                || need.words().stream().anyMatch(word -> Collections.indexOfSubList(stems, Wording.stems(word)) >= 0);
    }

    /** "Ragi idli" needs no rice, and "vegan carbonara" no egg. */
    private boolean isReplaced(String lacked, ReadAnswer recipe) {
        return lexicon.find(lacked)
                .filter(food -> (Restriction.VEGAN.forbids(food)
                                && SenseCues.get("meat-free-kind").anywhereIn(naming))
                        || recipe.foods().stream()
                                .flatMap(line -> line.foods().stream())
                                .anyMatch(other -> !food.isA(other)
                                        && named.stream().anyMatch(other::isA)
                                        && ((STAPLE.has(food) && STAPLE.has(other))
                                                || (FLESH.has(food) && MAIN.has(other)))))
                .isPresent();
    }

    /** A main food that the dish is named for, and that only this line has, as a garnish or by the pinch. */
    private Optional<Nonsense> asGarnish(ListedFood line, ReadAnswer recipe) {
        Ingredient food = line.food();
        // A kheer for one has only a spoonful of rice.
        double least = Math.min(
                LEAST_GRAMS_OF_A_MAIN_FOOD,
                LEAST_SHARE_OF_A_MAIN_FOOD
                        * recipe.foods().stream()
                                .mapToDouble(ListedFood::grams)
                                .filter(grams -> grams > 0)
                                .sum());
        boolean slight = line.says("garnish") || (line.grams() > 0 && line.grams() < least && line.isByMeasure());
        if (food == null
                || !slight
                || !(MAIN.has(food) || STAPLE.has(food))
                || !named.contains(food)
                || line.isDry()
                || line.says("choice")) {
            return Optional.empty();
        }
        return recipe.foods().stream()
                                .filter(other -> other.foods().stream().anyMatch(each -> each.holds(food)))
                                .count()
                        > 1
                ? Optional.empty()
                : Optional.of(new Nonsense(
                        Kind.DISH, line.text(), "The dish is named for " + line.name() + ", and has hardly any."));
    }

    private boolean isMeatless() {
        return (dish.filter(each -> each.is("meatless")).isPresent()
                        || SenseCues.get("vegetable-dish").anywhereIn(naming))
                && named.stream().noneMatch(FLESH::has)
                && !SenseCues.get("meat-wanted").anywhereIn(naming);
    }

    private boolean isSavouryKind() {
        return dish.filter(each -> each.is("either")).isPresent()
                && (SenseCues.get("savoury").anywhereIn(naming)
                        || named.stream().anyMatch(FoodGroup.named("savoury")::has));
    }

    private boolean isNamed(Ingredient food) {
        return named.stream().anyMatch(each -> food.isA(each) || each.isA(food));
    }
}
