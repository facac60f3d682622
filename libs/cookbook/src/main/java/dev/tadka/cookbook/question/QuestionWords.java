package dev.tadka.cookbook.question;

import dev.tadka.diet.lexicon.Word;
import dev.tadka.diet.reading.DataBlock;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What {@code question-words.txt} says. */
final class QuestionWords {
    static final List<DataBlock> BLOCKS = DataBlock.in(QuestionWords.class, "question-words.txt");

    private static final int LONGEST_PHRASE = 5;
    private static final int SHORTEST_ROOT = 3;
    private static final Map<String, String> KEYS = keys();
    private static final Map<String, Set<String>> WIDER = byMember("cases");
    private static final Map<String, Set<String>> HINTS = byMember("hints");
    private static final Set<String> INCIDENTAL = listed("incidental");
    private static final Set<String> OF_SAFETY = listed("of-safety");
    private static final Set<String> OF_DONENESS = listed("of-doneness");
    private static final Set<String> UNSAFE_RAW = listed("unsafe-raw");
    private static final Set<String> TROUBLES = listed("troubles");
    private static final Set<String> CIRCUMSTANCES = listed("circumstances");
    private static final Set<String> DISHES = listed("dishes");

    /** @param length in words */
    record Phrase(String key, int length) {}

    private QuestionWords() {}

    /** The longest listed phrase that starts at a word. */
    static Optional<Phrase> at(String text, List<Word> words, int from) {
        int end = from + 1;
        while (end < Math.min(words.size(), from + LONGEST_PHRASE)
                && words.get(end).joined()) {
            end++;
        }
        for (; end > from; end--) {
            List<Word> phrase = words.subList(from, end);
            for (String spelling : List.of(
                    written(text, phrase),
                    spelt(phrase, word -> withoutFinalE(word.stem())),
                    spelt(phrase, word -> root(word.stem())))) {
                String key = KEYS.get(spelling);
                if (key != null) {
                    return Optional.of(new Phrase(key, end - from));
                }
            }
        }
        return Optional.empty();
    }

    /** One spelling for "bake", "baked" and "baking". */
    static String root(String stem) {
        if (!stem.endsWith("ed") && !stem.endsWith("ing")) {
            return withoutFinalE(stem);
        }
        String base = stem.replaceFirst("ied$", "y").replaceFirst("(?:ing|ed)$", "");
        return base.length() < SHORTEST_ROOT ? stem : withoutFinalE(base.replaceFirst("([bgmnprt])\\1$", "$1"));
    }

    /** The key, and all that it is a case of. */
    static Set<String> covers(String key) {
        var all = new HashSet<>(Set.of(key));
        WIDER.getOrDefault(key, Set.of()).forEach(wider -> all.addAll(covers(wider)));
        return all;
    }

    static Set<String> hints(String key) {
        return HINTS.getOrDefault(key, Set.of());
    }

    static boolean isIncidental(String key) {
        return INCIDENTAL.contains(key);
    }

    static boolean isOfSafety(String key) {
        return OF_SAFETY.contains(key);
    }

    static boolean isOfDoneness(String key) {
        return OF_DONENESS.contains(key);
    }

    static boolean isUnsafeRaw(Topic food) {
        return UNSAFE_RAW.contains(food.key()) || food.hints().stream().anyMatch(UNSAFE_RAW::contains);
    }

    static boolean isTrouble(String key) {
        return TROUBLES.contains(key);
    }

    static boolean isCircumstance(String key) {
        return CIRCUMSTANCES.contains(key);
    }

    static boolean namesDish(String key) {
        return covers(key).stream().anyMatch(DISHES::contains);
    }

    private static String withoutFinalE(String stem) {
        return stem.length() > SHORTEST_ROOT && stem.endsWith("e") ? stem.substring(0, stem.length() - 1) : stem;
    }

    private static String spelt(List<Word> words, Function<Word, String> spelling) {
        return words.stream().map(spelling).collect(Collectors.joining(" "));
    }

    /** A stem will not do for the listed phrases, since "whats" is no plural of "what". */
    private static String written(String text, List<Word> words) {
        return spelt(
                words,
                word -> withoutFinalE(text.substring(word.start(), word.end())
                        .toLowerCase(Locale.ROOT)
                        .replace("'", "")
                        .replace("’", "")));
    }

    private static Map<String, String> keys() {
        var keys = new HashMap<String, String>();
        byMember("wordings").forEach((phrase, named) -> {
            for (String key : named) {
                String other = keys.put(written(phrase, Word.split(phrase)), key);
                if (other != null && !other.equals(key)) {
                    throw new IllegalStateException("'" + phrase + "' is a wording of " + key + " and of " + other);
                }
            }
        });
        return keys;
    }

    /** Turns round the lines "name: member, member" of a block. */
    private static Map<String, Set<String>> byMember(String heading) {
        var names = new HashMap<String, Set<String>>();
        for (String line : lines(heading)) {
            int colon = line.indexOf(": ");
            for (String member : line.substring(colon + 2).split(", ", -1)) {
                names.computeIfAbsent(member, _ -> new HashSet<>()).add(line.substring(0, colon));
            }
        }
        return names;
    }

    private static Set<String> listed(String heading) {
        return lines(heading).stream()
                .flatMap(line -> List.of(line.split(", ")).stream())
                .collect(Collectors.toUnmodifiableSet());
    }

    static List<String> lines(String heading) {
        return BLOCKS.stream()
                .filter(block -> block.heading().equals(heading))
                .flatMap(block -> block.lines().stream())
                .toList();
    }
}
