package dev.tadka.cookbook.sense;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.check.Agreement;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.reading.Wording;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The tests that only a model's own writing gets. A person who breaks one has usually just left something unsaid. */
final class OwnWritingCheck {
    private static final FoodGroup NO_BODY = FoodGroup.named("no-body");
    private static final FoodGroup WATER = FoodGroup.of("water");
    private static final double MOST_UNKNOWN_SHARE = 0.3;
    private static final int MOST_SLIPS = 1;
    private static final int MOST_STRAY_FOODS = 3;
    private static final int MOST_OF_ONE_WEIGHT = 5;
    private static final double LEAST_GRAMS_OF_BULK = 50;
    private static final int LONGEST_DISH_NAME = 4;
    /** Two spellings of a name are taken as one when this many first letters agree. */
    private static final int TELLING_LETTERS = 4;

    private final Lexicon lexicon;
    private final String requestText;
    private final ReadAnswer recipe;
    private final List<NamedDish> dishes;

    OwnWritingCheck(Lexicon lexicon, String requestText, ReadAnswer recipe) {
        this.lexicon = lexicon;
        this.requestText = requestText;
        this.recipe = recipe;
        this.dishes = Stream.of(requestText, recipe.answer().title())
                .flatMap(text -> NamedDish.namedBy(text).stream())
                .toList();
    }

    List<Nonsense> found() {
        return Stream.of(
                        KitchenRule.brokenBy(recipe, requestText, dishes),
                        CookingCheck.ofOwnWriting(recipe).stream(),
                        recipe.foods().stream().flatMap(line -> unknownFood(line).or(() -> falseGloss(line)).stream()),
                        unknownFoods().stream(),
                        oneAmountForAll().stream(),
                        disagreement().stream(),
                        noBody().stream(),
                        putInAgain().stream(),
                        anotherDish().stream())
                .flatMap(found -> found)
                .toList();
    }

    /** An unknown spice may be real, and is marked for her to check. The bulk of a dish must be known, or her own. */
    private Optional<Nonsense> unknownFood(ListedFood line) {
        if (line.head() != null) {
            return Optional.empty();
        }
        List<String> name = Wording.stems(String.join(" ", line.read().unknown()));
        List<String> title = Wording.stems(recipe.answer().title());
        boolean isTheDish = name.size() > 1 && Collections.indexOfSubList(title, name) >= 0;
        boolean isTheBulk = line.grams() > MOST_UNKNOWN_SHARE * recipe.grams()
                && (name.isEmpty() || !Wording.stems(requestText).containsAll(name));
        return isTheDish || isTheBulk
                ? Optional.of(new Nonsense(Kind.INVENTED, line.text(), "It lists something that is no known food."))
                : Optional.empty();
    }

    private Optional<Nonsense> unknownFoods() {
        List<String> asked = Wording.stems(requestText);
        long unknown = recipe.foods().stream()
                .filter(line ->
                        line.read().unknown().stream().anyMatch(name -> !asked.containsAll(Wording.stems(name))))
                .filter(line -> line.head() == null)
                .count();
        return whole(unknown > MOST_SLIPS, Kind.INVENTED, "It lists several things that are no known food.");
    }

    /** A model that does not know the amounts repeats the last one that it wrote. */
    private Optional<Nonsense> oneAmountForAll() {
        boolean repeated = recipe.foods().stream()
                .filter(line -> line.isByMeasure() && line.grams() >= LEAST_GRAMS_OF_BULK)
                .collect(groupingBy(ListedFood::grams, counting()))
                .values()
                .stream()
                .anyMatch(lines -> lines > MOST_OF_ONE_WEIGHT);
        return whole(repeated, Kind.AMOUNT, "It gives the same weight of nearly everything.");
    }

    private Optional<Nonsense> disagreement() {
        var agreement = new Agreement(lexicon);
        Answer answer = recipe.answer();
        int slips = agreement
                        .unused(answer.ingredients(), answer.steps(), _ -> false)
                        .size()
                + agreement
                        .unlisted(recipe.method().text(), answer.ingredients(), answer.title())
                        .size();
        return whole(slips > MOST_STRAY_FOODS, Kind.UNLISTED, "Its list and its steps are of different dishes.");
    }

    private static Optional<Nonsense> whole(boolean found, Kind kind, String explanation) {
        return found ? Optional.of(new Nonsense(kind, explanation)) : Optional.empty();
    }

    /** A bracket that explains one food as quite another: "ragi (cassava flour)". */
    private static Optional<Nonsense> falseGloss(ListedFood line) {
        List<Mention> named = line.read().mentions();
        if (named.size() != 2) {
            return Optional.empty();
        }
        Ingredient food = named.getFirst().ingredient();
        Ingredient gloss = named.getLast().ingredient();
        return line.text()
                                .startsWith(
                                        " (" + named.getLast().text() + ")",
                                        named.getFirst().end())
                        && !InventedFoods.areRelated(food, gloss)
                ? Optional.of(new Nonsense(Kind.INVENTED, line.text(), "It takes one food for another."))
                : Optional.empty();
    }

    /** Fat, spice and the makings of a gravy, with nothing to go in it. */
    private Optional<Nonsense> noBody() {
        String title = recipe.answer().title();
        boolean needsNone = NamedDish.isConcentrate(title)
                || dishes.stream().anyMatch(dish -> dish.is("drink") || dish.is("sweet"))
                || SenseCues.get("thin-dish").anywhereIn(Wording.plain(title));
        boolean isNamedForOne = Wording.stems(title).size() > 1
                && recipe.foods().stream()
                        .anyMatch(line -> line.is(FoodGroup.named("gravy-base")) && line.isAmong(recipe.featured()));
        boolean hasNone = !recipe.foods().isEmpty() && recipe.foods().stream().allMatch(line -> line.is(NO_BODY));
        return whole(hasNone && !needsNone && !isNamedForOne, Kind.DISH, "It has seasonings, and nothing to season.");
    }

    /** One food that goes in again is a slip. More mean that the writer has lost track of the pan. */
    private Optional<Nonsense> putInAgain() {
        if (recipe.says("by-turns")) {
            return Optional.empty();
        }
        long again = recipe.foods().stream()
                .filter(line -> line.isPlain() && !line.is(WATER))
                .mapToLong(line -> Math.max(
                        0,
                        recipe.steps().stream()
                                        .filter(step -> putsIn(step, line))
                                        .count()
                                - 1))
                .sum();
        return whole(again > MOST_SLIPS, Kind.TWICE, "It keeps adding what is already in the dish.");
    }

    private boolean putsIn(Step step, ListedFood line) {
        Wording words = step.words();
        return step.mentions().stream()
                .filter(mention -> line.isMeantBy(mention)
                        && recipe.foods().stream()
                                        .filter(other -> other.isMeantBy(mention))
                                        .count()
                                == 1)
                .filter(mention -> SenseCues.get("ends-an-item").startAt(words, words.indexFrom(mention.end())))
                .anyMatch(mention -> IntStream.iterate(words.indexFrom(mention.start()), at -> at > 0, at -> at - 1)
                        .takeWhile(at -> !SenseCues.get("ends-a-putting-in").endBefore(words, at))
                        .anyMatch(at -> SenseCues.get("putting-in").endBefore(words, at)));
    }

    /** She gave only the name of a dish of which nothing is known, and the answer does not even bear that name. */
    private Optional<Nonsense> anotherDish() {
        Wording asked = Wording.plain(requestText);
        if (Wording.stems(requestText).size() > LONGEST_DISH_NAME
                || SenseCues.get("no-dish-name").anywhereIn(asked)
                || NamedDish.namedBy(requestText).isPresent()
                || !lexicon.mentions(requestText).isEmpty()) {
            return Optional.empty();
        }
        List<String> name = Wording.stems(
                String.join(" ", lexicon.readIngredientLine(requestText).unknown()));
        boolean borne = Wording.stems(recipe.answer().title()).stream()
                .anyMatch(word -> name.stream()
                        .anyMatch(part -> word.regionMatches(0, part, 0, Math.min(TELLING_LETTERS, part.length()))));
        return whole(!name.isEmpty() && !borne, Kind.DISH, "It is another dish than the one that was asked for.");
    }
}
