package dev.tadka.cookbook.amount;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The noun that a plain number counts, and where it stands: "onion" in "1 large red onion, chopped". */
record CountedFood(int start, int end, String word) {
    private static final Pattern PHRASE_END = AmountWords.compile(
            "[,;:(/+]|[.)](?!\\S)|\\s[-–—]\\s|\\s(?:or|and|&|plus|of|for|to|in|into|with|without|from|at|on|per|as|such"
                    + "|about|cut|if|that|which|like|each|weighing|then|until|one|a|the)\\b|$");
    private static final Pattern UNIT = AmountWords.compile(Spellings.PATTERN);
    private static final Pattern ASIDE = Pattern.compile("\\([^()]*\\)");
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}'’]++(?!-)");

    /** The noun of the phrase that begins at {@code from}. */
    static Optional<CountedFood> in(String text, int from) {
        String plain = ASIDE.matcher(text)
                .replaceAll(aside ->
                        aside.start() < from ? "$0" : "(".repeat(aside.group().length()));
        Matcher end = PHRASE_END.matcher(plain);
        // "1 large, ripe tomato" and "1 red or green pepper" name their food only after the first pause.
        for (int start = from; start < plain.length() && end.find(start); start = Math.max(end.end(), start + 1)) {
            List<MatchResult> words =
                    WORD.matcher(plain).region(start, end.start()).results().toList();
            // In "1 (400 g) can tomatoes" it is the can that is counted.
            Optional<MatchResult> noun = Stream.concat(
                            words.stream().filter(word -> isCountingUnit(word, plain)),
                            words.reversed().stream().filter(word -> isNoun(word.group())))
                    .findFirst();
            if (noun.isPresent()) {
                return noun.map(word -> new CountedFood(word.start(), word.end(), word.group()));
            }
        }
        return Optional.empty();
    }

    private static boolean isCountingUnit(MatchResult word, String text) {
        return UNIT.matcher(text).region(word.start(), text.length()).lookingAt()
                && Spellings.of(word.group()).isPresent()
                && !Unit.named(word.group()).measures()
                && !Unit.named(word.group()).isLength();
    }

    private static boolean isNoun(String word) {
        String lower = word.toLowerCase(Locale.ROOT);
        return Spellings.of(lower).isEmpty()
                && !AmountWords.list("after a food").contains(lower)
                && !lower.matches(".+(?:[^e]ed|(?<!jel|bel)ly|less|wise)");
    }

    boolean isWhole() {
        return AmountWords.list("whole").contains(inflected(false).toLowerCase(Locale.ROOT));
    }

    String inflected(boolean many) {
        String lower = word.toLowerCase(Locale.ROOT);
        String changed = inflect(lower, many);
        if (changed.equals(lower)) {
            return word;
        }
        return word.equals(word.toUpperCase(Locale.ROOT))
                ? changed.toUpperCase(Locale.ROOT)
                : word.charAt(0) + changed.substring(1);
    }

    private static String inflect(String word, boolean many) {
        if (AmountWords.list("no plural").contains(word) || word.endsWith("fish")) {
            return word;
        }
        for (String pair : AmountWords.list("plural")) {
            List<String> forms = List.of(pair.split("/"));
            if (forms.contains(word)) {
                return forms.get(many ? 1 : 0);
            }
        }
        if (word.matches(".*[^su]s")) {
            return many ? word : word.replaceAll("ies$", "y").replaceAll("(?<=ch|sh|ss|x|o)es$|s$", "");
        }
        if (!many) {
            return word;
        }
        return word.matches(".*(?:ch|sh|s|x)") ? word + "es" : word.replaceAll("(?<=[^aeiou])y$", "ie") + "s";
    }
}
