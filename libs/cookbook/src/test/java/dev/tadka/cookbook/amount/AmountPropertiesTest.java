package dev.tadka.cookbook.amount;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class AmountPropertiesTest {
    /** Spoons and cups go by quarters and thirds, so a rounded amount may be an eighth out. */
    private static final int ROUNDING_PERCENT = 13;

    @Property
    void aScaledMeasureReadsBackAsThatMuchOfTheSameFood(
            @ForAll("measuredLines") String text, @ForAll("factors") double factor) {
        MeasuredLine line = MeasuredLine.parse(text);
        Amount exact = line.amount().orElseThrow().times(factor);

        MeasuredLine scaled = MeasuredLine.parse(line.scaled(factor));

        Amount shown = scaled.amount().orElseThrow().in(exact.unit());
        assertThat(shown.low()).as(scaled.text()).isCloseTo(exact.low(), withinPercentage(ROUNDING_PERCENT));
        assertThat(shown.high()).as(scaled.text()).isCloseTo(exact.high(), withinPercentage(ROUNDING_PERCENT));
        assertThat(scaled.food()).isEqualTo(line.food());
    }

    @Property
    void convertingKeepsTheWeight(@ForAll("measuredLines") String text, @ForAll Units units) {
        String converted = MeasuredLine.parse(text).converted(1, units, Lexicon.builtIn());

        assertThat(Densities.grams(MeasuredLine.parse(converted), Lexicon.builtIn())
                        .orElseThrow())
                .as(converted)
                .isCloseTo(
                        Densities.grams(MeasuredLine.parse(text), Lexicon.builtIn())
                                .orElseThrow(),
                        withinPercentage(ROUNDING_PERCENT));
    }

    @Property
    void eggsAndPinchesAreNeverAwkward(@ForAll("factors") double factor) {
        assertThat(MeasuredLine.parse("3 eggs").scaled(factor)).matches("1/2 egg|1 egg|(?:[2-9]|\\d\\d) eggs");
        assertThat(MeasuredLine.parse("a pinch of salt").scaled(factor)).matches("\\S+ pinch(?:es)? of salt");
    }

    @Property(tries = 3000)
    void anyTextIsReadAndOnceAsMuchChangesNothing(
            @ForAll("scraps") String text, @ForAll("factors") double factor, @ForAll Units units) {
        MeasuredLine line = MeasuredLine.parse(text);

        assertThat(line.scaled(1)).isEqualTo(text);
        assertThat(Scaling.step(text, 1)).isEqualTo(text);
        assertThat(List.of(
                        line.food(),
                        line.converted(factor, units, Lexicon.builtIn()),
                        line.with(Amount.of(factor, Unit.CUP)),
                        Scaling.step(text, factor, units, Lexicon.builtIn()),
                        Yield.parse(text).map(makes -> makes.scaled(factor)).orElse("")))
                .noneMatch(result -> result.contains("NaN") || result.contains("Infinity"));
    }

    @Provide
    Arbitrary<String> measuredLines() {
        return Combinators.combine(
                        Arbitraries.of("1", "2", "3", "12", "¾", "1 1/2", "1-1/4", "2½", "1.5", "2-3", "1 to 2"),
                        Arbitraries.of("tsp", "tablespoons", "cup", "cups", "pint", "oz", "lb", "kg", "litres", "dl"),
                        Arbitraries.of("flour", "milk", "paneer, in 2 cm cubes", "rice, soaked for 20 minutes"))
                .as((number, unit, food) -> number + " " + unit + " " + food);
    }

    @Provide
    Arbitrary<Double> factors() {
        return Combinators.combine(
                        Arbitraries.integers().between(2, 24),
                        Arbitraries.integers().between(1, 6))
                .as((wanted, written) -> (double) wanted / written);
    }

    @Provide
    Arbitrary<String> scraps() {
        String pieces =
                "0|1|2|99999|1/2|1/0|0/3|½|⅐|.|,|-|–|/|⁄|(|)| | | |$|\\|x|a |half|one|dozen|to|or|and|plus|minus"
                        + "|of|cup|g|lb|oz|inch|can|T|each|per|egg|water|İ|ſ|🥜|\n|\u00a0";
        return Arbitraries.of(pieces.split("\\|")).list().ofMaxSize(14).map(parts -> String.join("", parts));
    }
}
