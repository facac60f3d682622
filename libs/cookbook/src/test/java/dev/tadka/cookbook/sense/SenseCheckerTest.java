package dev.tadka.cookbook.sense;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.amount.Densities;
import dev.tadka.cookbook.amount.MeasuredLine;
import dev.tadka.cookbook.sense.Nonsense.Kind;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class SenseCheckerTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();

    private final SenseChecker checker = new SenseChecker(LEXICON);

    static Stream<DataBlock> cases() {
        return DataBlock.in(SenseCheckerTest.class, "recipe-cases.txt").stream();
    }

    static Stream<DataBlock> ownWriting() {
        return DataBlock.in(SenseCheckerTest.class, "own-writing-cases.txt").stream();
    }

    @ParameterizedTest
    @MethodSource("ownWriting")
    void holdsAModelsOwnWritingToMore(DataBlock written) {
        List<String> heading = List.of(written.heading().split(" => "));
        CookRequest request = new RequestReader(LEXICON).read(heading.getFirst());

        String found = checker.checkOwnWriting(heading.getFirst(), request, null, recipeOf(written)).stream()
                .map(Nonsense::explanation)
                .collect(joining(" "));

        if (heading.getLast().equals("none")) {
            assertThat(found).as("%s", written).isEmpty();
        } else {
            assertThat(found).as("%s", written).contains(heading.getLast());
        }
    }

    private static Answer recipeOf(DataBlock written) {
        return new Answer(
                written.lines().get(0),
                List.of(written.lines().get(1).split("; ")),
                List.of(written.lines().get(2).split("; ")));
    }

    @ParameterizedTest
    @MethodSource("cases")
    void findsJustTheNonsenseThatARecipeHas(DataBlock written) {
        List<String> heading = List.of(written.heading().split(" => "));
        CookRequest request = new RequestReader(LEXICON).read(heading.getFirst());

        List<Nonsense> found = checker.check(heading.getFirst(), request, request.servings(), recipeOf(written));

        List<String> kinds = found.stream()
                .map(each -> each.kind().name())
                .distinct()
                .sorted()
                .toList();
        assertThat(kinds.isEmpty() ? "none" : String.join(" ", kinds))
                .as("%s: %s", written, found)
                .isEqualTo(heading.getLast());
    }

    @Test
    void tellsOfAnIngredientAsItArrives() {
        List<String> earlier = List.of("1 onion, chopped");

        assertThat(Stream.of(
                                "1 cup basmati chicken",
                                "200 g beef",
                                "2 cups turmeric",
                                "2 onions, chopped",
                                "2 potatoes")
                        .map(line -> checker.ingredient("aloo gobi", line, 4, "Aloo Gobi", earlier)
                                .map(found -> found.kind().label())
                                .orElse("none")))
                .containsExactly("invented", "meat", "amount", "twice", "none");
    }

    @Test
    void tellsOfAStepAsItArrives() {
        var soFar =
                new Answer("Potato Fry", List.of("3 potatoes"), List.of("Add the potatoes and fry for 10 minutes."));

        assertThat(Stream.of("Bake at 200°C.", "Add the potatoes.", "Add the eggs.", "Cook for 15 minutes.", "Serve.")
                        .map(line -> checker.step("potatoes in 20 min, no oven", line, soFar)
                                .map(found -> found.kind().label())
                                .orElse("none")))
                .containsExactly("equipment", "twice", "unlisted", "too_slow", "none");
    }

    @ParameterizedTest
    @ValueSource(strings = {"spinach", "okra", "salt", "onions", "chickpeas", "ground cumin", "paneer"})
    void aUsualLineGrowsWithTheServingsAndMakesSense(String food) {
        String forTwo = checker.usualLine(food, 2).orElseThrow();
        String forEight = checker.usualLine(food, 8).orElseThrow();

        assertThat(Densities.grams(MeasuredLine.parse(forEight), LEXICON).orElseThrow())
                .isGreaterThan(
                        2 * Densities.grams(MeasuredLine.parse(forTwo), LEXICON).orElseThrow());
        assertThat(checker.ingredient("", forTwo, 2, "Dinner", List.of())).isEmpty();
    }

    @Test
    void anUnknownFoodHasNoUsualLine() {
        assertThat(checker.usualLine("zarbit", 4)).isEmpty();
    }

    @Test
    void boundsAreLearnedForAFoodAndItsFamily() {
        var learning = new BoundsLearning(LEXICON);
        IntStream.range(0, 12)
                .forEach(_ ->
                        learning.learn(new Answer("Greens", List.of("100 g kale", "900 g potatoes"), List.of()), 2));

        assertThat(learning.lines())
                .contains("kale, 12, 50.00, 150.0, 30.0, g", "leafy green, 12, 50.00, 150.0, 30.0, g");
    }

    @Test
    void anyTextCanBeChecked() {
        var recipe =
                new Answer("", List.of("0 g", "(", "99999999999 cups rice"), List.of("water", "Fry for 99999 days"));

        assertThat(checker.check("no", CookRequest.NONE, 0, recipe))
                .extracting(Nonsense::kind)
                .contains(Kind.HEAT);
        assertThat(checker.check("", CookRequest.NONE, null, Answer.parse(""))).isEmpty();
    }
}
