package dev.tadka.cookbook.sense;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.DataBlock;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class KitchenLimitsTest {
    static Stream<Arguments> requests() {
        return DataBlock.in(KitchenLimitsTest.class, "limit-cases.txt").stream()
                .flatMap(block -> block.lines().stream()
                        .map(request -> Arguments.of(request.replace(" // ", "\n"), block.heading())));
    }

    @ParameterizedTest
    @MethodSource("requests")
    void readsLimitsAsPeopleTypeThem(String request, String expected) {
        KitchenLimits limits = KitchenLimits.read(request);

        String read = Stream.of(
                        limits.using().stream().map(each -> "+" + each),
                        limits.lacking().stream().map(each -> "-" + each),
                        Stream.ofNullable(limits.within()).map(time -> time.toMinutes() + " min"))
                .flatMap(parts -> parts)
                .collect(joining(" "));
        assertThat(read.isEmpty() ? "none" : read).as(request).isEqualTo(expected);
    }

    @ParameterizedTest
    @MethodSource("requests")
    void aLimitIsNoRefusedFood(String request) {
        CookRequest read = new RequestReader(Lexicon.builtIn()).read(request);

        assertThat(read.avoided()).as(request).isSubsetOf("onion", "baking powder");
        assertThat(read.question()).as(request).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Bake at 350°F for 20 minutes.                         | OVEN
            Roast the potatoes at 200°C (400°F).                  | OVEN
            Cover and bake on low heat for 40 minutes.            | STOVE
            Brown the lamb in a Dutch oven over high heat.        | STOVE
            Air fry at 180°C for 12 minutes.                      | AIR_FRYER
            Deep-fry the samosas.                                 | DEEP_FRYING
            Grind the coconut to a paste.                         | BLENDER
            Microwave for 90 seconds.                             | MICROWAVE
            """)
    void knowsWhatAStepNeeds(String step, Equipment needed) {
        assertThat(needed.neededBy(step)).isTrue();
        assertThat(Equipment.OVEN.neededBy(step)).isEqualTo(needed == Equipment.OVEN);
    }

    @Test
    void soakingCountsAgainstHerTimeUnlessATotalIsStated() {
        var recipe = new Answer(
                "Dal",
                List.of("1 cup toor dal"),
                List.of(
                        "Soak the dal for 1 1/2 hours, or overnight.",
                        "Simmer for 20-25 minutes, stirring every 5 minutes.",
                        "Meanwhile fry the onion for 10 minutes.",
                        "Toast the bread for 1 minute on each side. It keeps for 3 days."));
        var stated = new RecipeDetails(
                null, List.of(), List.of(new RecipeDetails.Time("Total time", "1 h 10 min")), List.of(), List.of());

        assertThat(CookingTime.of(recipe, RecipeDetails.NONE)).isEqualTo(Duration.ofMinutes(117));
        assertThat(CookingTime.of(recipe, stated)).isEqualTo(Duration.ofMinutes(70));
        assertThat(KitchenLimits.read("dal in 90 min").allows(recipe, stated)).isTrue();
        assertThat(KitchenLimits.read("dal in 90 min").allows(recipe, RecipeDetails.NONE))
                .isFalse();
        assertThat(KitchenLimits.read("dal in cooker").allows(recipe, stated)).isFalse();
        assertThat(KitchenLimits.read("dal, no stove").allows(recipe, stated)).isFalse();
    }
}
