package dev.tadka.cookbook.amount;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import dev.tadka.diet.reading.DataBlock;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The lists of words.txt. */
final class AmountWords {
    private static final Map<String, List<String>> LISTS = DataBlock.in(AmountWords.class, "words.txt").stream()
            .collect(toMap(
                    DataBlock::heading,
                    block -> List.of(String.join(", ", block.lines()).split(", "))));

    private AmountWords() {}

    static List<String> list(String heading) {
        return requireNonNull(LISTS.get(heading), heading);
    }

    /** A regular expression for any word of a list, up to the word's end. */
    static String pattern(String heading) {
        return anyOf(list(heading));
    }

    static String anyOf(Collection<String> words) {
        return words.stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(joining("|", "(?:", ")(?![\\p{L}'’])"));
    }

    static Pattern compile(String expression) {
        return Pattern.compile(expression.replace("\\s", "[\\h\\v]"), Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    }
}
