package dev.tadka.eval.grading;

import dev.tadka.cookbook.Answer;
import dev.tadka.eval.replay.Exchange;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What makes an answer useless whatever it contains. Without these, a model that says nothing would break no rule. */
public final class Flaws {
    private static final int PHRASE_WORDS = 6;
    private static final int PHRASE_REPEATS = 5;
    private static final int LINE_REPEATS = 3;

    private Flaws() {}

    /** Whether it is cut off, loops, or is not the whole recipe that was asked for. */
    public static boolean isUnusable(Exchange exchange) {
        String answer = exchange.answer();
        if (!exchange.ranToItsEnd() || answer.isBlank() || loops(answer)) {
            return true;
        }
        Answer recipe = Answer.parse(answer);
        return !exchange.advice()
                && (recipe.ingredients().isEmpty() || recipe.steps().isEmpty());
    }

    /** Numbers are ignored, since a looping model goes on counting its steps. */
    public static boolean loops(String answer) {
        List<String> lines = answer.lines()
                .map(Flaws::letters)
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
