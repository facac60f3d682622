package dev.tadka.diet.reading;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A named way of giving foods a role.
 *
 * @param unless cues that keep it from applying, wherever they stand near
 * @param cases its examples, each marked "+" or "-", with the foods in question in square brackets
 */
record ReadingRule(
        String name,
        FoodRole role,
        Set<LineKind> kinds,
        List<CuePhrase> phrases,
        List<Cues> unless,
        List<String> cases) {
    private static final Pattern NO_PHRASE = Pattern.compile("(?:only|unless):.*|[+-] .*\\[.*");
    private static final int UNLESS_REACH = 40;

    /** The rules of a file, in its order. One that does not say where it applies gets the kinds that are given. */
    static List<ReadingRule> in(String file, Set<LineKind> everywhere) {
        return DataBlock.in(ReadingRule.class, file).stream()
                .map(block -> of(block, everywhere))
                .toList();
    }

    boolean isSpoiled(Wording wording, int at) {
        return unless.stream().anyMatch(cues -> cues.within(wording, at - UNLESS_REACH, at + UNLESS_REACH));
    }

    private static ReadingRule of(DataBlock block, Set<LineKind> everywhere) {
        String[] heading = block.heading().split(": ", 2);
        Set<LineKind> kinds = block.listed("only:").stream()
                .map(kind -> LineKind.valueOf(constant(kind)))
                .collect(Collectors.toUnmodifiableSet());
        return new ReadingRule(
                heading[0],
                FoodRole.valueOf(constant(heading[1])),
                kinds.isEmpty() ? everywhere : kinds,
                CuePhrase.parseAll(
                        block.lines().stream()
                                .filter(NO_PHRASE.asMatchPredicate().negate())
                                .toList(),
                        Cues::named),
                block.listed("unless:").stream().map(Cues::named).toList(),
                block.lines().stream().filter(line -> line.contains("[")).toList());
    }

    private static String constant(String words) {
        return words.toUpperCase(Locale.ROOT).replace(' ', '_');
    }
}
