package dev.tadka.eval.grading;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Measures the habits of small models: loops and emoji. */
public final class Habits {
    private static final int PHRASE_WORDS = 6;
    private static final int PHRASE_REPEATS = 5;
    private static final int LINE_REPEATS = 3;

    private Habits() {}

    /** Numbers are ignored, since a looping model goes on counting its steps. */
    public static boolean loops(String answer) {
        List<String> lines = answer.lines()
                .map(Habits::letters)
                .filter(line -> line.contains(" "))
                .toList();
        List<String> words = List.of(letters(answer).split(" "));
        Stream<String> phrases = IntStream.rangeClosed(PHRASE_WORDS, words.size())
                .mapToObj(end -> String.join(" ", words.subList(end - PHRASE_WORDS, end)));
        return mostRepeats(lines.stream()) >= LINE_REPEATS || mostRepeats(phrases) >= PHRASE_REPEATS;
    }

    public static long emoji(String answer) {
        return answer.codePoints()
                .filter(point -> point > 0xFF && Character.isExtendedPictographic(point))
                .count();
    }

    private static long mostRepeats(Stream<String> texts) {
        return texts.collect(Collectors.groupingBy(text -> text, Collectors.counting())).values().stream()
                .reduce(0L, Math::max);
    }

    private static String letters(String text) {
        return text.toLowerCase(Locale.ROOT).replaceAll("\\P{L}+", " ").strip();
    }
}
