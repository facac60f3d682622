package dev.tadka.diet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.tagging.DietTagger;
import java.lang.management.ManagementFactory;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Holds the cost of reading to the length of the text. It compares two amounts of CPU time, which a busy machine leaves alone. */
class BoundedReadingTest {
    private static final int SHORT = 4_000;
    private static final int TIMES_LONGER = 12;

    private final Lexicon lexicon = Lexicon.builtIn();
    private final RequestReader reader = new RequestReader(lexicon);
    private final CookRequest request = reader.read("vegan curry with spinach, allergic to peanuts, no zarbit");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "allergic to ",
                "peanuts, ",
                "no zarbit ",
                "egg- and ",
                "with spinach or ",
                "the milk ",
                "1. Add the milk.\n",
                "# Chicken Curry "
            })
    void aLongerTextCostsNoMoreForEachCharacter(String pattern) {
        String text = pattern.repeat(SHORT / pattern.length());
        long inPieces = 0;
        for (int i = 0; i < TIMES_LONGER; i++) {
            inPieces += nanosToRead(text);
        }

        // Work that grew with the square of the length would cost twelve times as much.
        assertThat(nanosToRead(text.repeat(TIMES_LONGER))).isLessThan(4 * inPieces);
    }

    private long nanosToRead(String text) {
        long started = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        reader.read(text);
        reader.readRules(text);
        new RecipeChecker(lexicon).check(request, text);
        new Guarding(lexicon, request).step(text, "Supper", List.of("1 cup oat milk"));
        new DietTagger(lexicon).tag("Supper", List.of(text), List.of(text));
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - started;
    }
}
