package dev.tadka.cookbook.amount;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.lexicon.Lexicon;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;

class MeasuredLineTest {
    @ParameterizedTest
    @CsvFileSource(resources = "lines.txt", delimiter = '|')
    void readsAsACookWritesIt(String line, double factor, Units units, String expected) {
        assertThat(MeasuredLine.parse(line).converted(factor, units, Lexicon.builtIn()))
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2-3 tbsp oil             | 2    | 3    | tbsp  | oil
            1 cup toor dal (200 g)   | 1    | 1    | cup   | toor dal
            200g/7oz butter          | 200  | 200  | g     | butter
            Rice - 1 cup             | 1    | 1    | cup   | Rice
            1 lb 4 oz potatoes       | 1.25 | 1.25 | lb    | potatoes
            a pinch of salt          | 1    | 1    | pinch | salt
            4 cloves                 | 4    | 4    | ''    | cloves
            2 onions, finely chopped | 2    | 2    | ''    | onions, finely chopped
            """)
    void partsTheAmountFromTheFood(String text, double low, double high, String unit, String food) {
        MeasuredLine line = MeasuredLine.parse(text);
        assertThat(line.amount()).contains(new Amount(low, high, unit.isEmpty() ? Unit.EACH : Unit.named(unit)));
        assertThat(line.food()).isEqualTo(food);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Salt to taste       | true
            Oil, for frying     | true
            00 flour, to dust   | true
            2 onions            | true
            A few curry leaves  | false
            Large onion, sliced | false
            2 parts water       | false
            """)
    void saysWhenAnAmountCannotBeScaled(String line, boolean scales) {
        assertThat(MeasuredLine.parse(line).scales()).isEqualTo(scales);
    }

    @Test
    void takesAnotherAmount() {
        assertThat(MeasuredLine.parse("1 cup dal (200 g)").with(Amount.of(0.5, Unit.CUP)))
                .isEqualTo("1/2 cup dal (100 g)");
        assertThat(MeasuredLine.parse("1 cup dal (200 g)").with(Amount.of(300, Unit.GRAM)))
                .isEqualTo("300 g dal");
        assertThat(MeasuredLine.parse("3 green chillies, slit").with(Amount.of(1, Unit.EACH)))
                .isEqualTo("1 green chilli, slit");
        assertThat(MeasuredLine.parse("salt").with(Amount.of(3, Unit.TSP))).isEqualTo("1 tbsp salt");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2 cups basmati rice         | 380
            2 onions, chopped           | 220
            4 garlic cloves             | 16
            2 cans (400 g each) tomatoes | 800
            1 tbsp walnut oil           | 14
            1 tsp salt                  | 6
            1 kg zorblax                | 1000
            """)
    void weighsVolumesAndCounts(String line, long grams) {
        assertThat(Math.round(Densities.grams(MeasuredLine.parse(line), Lexicon.builtIn())
                        .orElseThrow()))
                .isEqualTo(grams);
    }
}
