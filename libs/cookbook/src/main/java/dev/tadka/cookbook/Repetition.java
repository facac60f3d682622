package dev.tadka.cookbook;

import dev.tadka.diet.reading.Wording;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Gatherers;
import java.util.stream.Stream;

/** Whether a model's text goes round in circles. */
public final class Repetition {
    /** Twice can be right: salt for the dough and salt for the filling. */
    private static final int LINE_TIMES = 3;

    private Repetition() {}

    /** For a whole answer as it was written. Numbers are ignored, since a looping model goes on counting its steps. */
    public static boolean loops(String answer) {
        List<String> lines = answer.lines()
                .map(Wording::stemsWithoutNumbers)
                .filter(words -> words.size() > 1) // A heading such as "Step 2" recurs in a sound answer.
                .map(words -> String.join(" ", words))
                .toList();
        // A sound method says "over medium heat" in step after step, so the phrase is longer than within one line.
        return repeatsALine(lines) || repeatsAPhrase(answer, 6, 5);
    }

    /** For ingredients, steps or sentences that have been read out of an answer, where a number is an amount. */
    public static boolean repeatsALine(List<String> lines) {
        return recurs(
                lines.stream()
                        .filter(line -> line.codePoints().anyMatch(Character::isLetter))
                        .map(line -> line.toLowerCase(Locale.ROOT)),
                LINE_TIMES);
    }

    /** For one line: "salt, pepper, salt, pepper, salt, pepper...". */
    public static boolean stutters(String line) {
        return repeatsAPhrase(line, 3, 4);
    }

    private static boolean repeatsAPhrase(String text, int length, int times) {
        return recurs(Wording.stemsWithoutNumbers(text).stream().gather(Gatherers.windowSliding(length)), times);
    }

    private static boolean recurs(Stream<?> items, int times) {
        return items.collect(Collectors.groupingBy(item -> item, Collectors.counting())).values().stream()
                .anyMatch(count -> count >= times);
    }
}
