package dev.tadka.diet.wording;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A set of short phrases to look for among tokens. Phrases are parted by ';' or a line break, and {@code a|b} is either
 * word: {@code "in place|lieu of; rather than"}.
 */
public final class Cues {
    private final Map<String, List<List<Set<String>>>> byFirstWord = new HashMap<>();
    private final int longest;

    private Cues(String phrases) {
        List<List<Set<String>>> parsed = Arrays.stream(phrases.split("[;\n]"))
                .filter(phrase -> !phrase.isBlank())
                .map(Cues::parse)
                .sorted(Comparator.comparingInt(phrase -> -phrase.size()))
                .toList();
        for (List<Set<String>> phrase : parsed) {
            phrase.getFirst()
                    .forEach(word -> byFirstWord
                            .computeIfAbsent(word, _ -> new ArrayList<>())
                            .add(phrase));
        }
        longest = parsed.getFirst().size();
    }

    public static Cues of(String phrases) {
        return new Cues(phrases);
    }

    /** Single words, parted by white space. */
    public static Cues words(String words) {
        return new Cues(String.join("|", words.strip().split("\\s+")));
    }

    /** How many tokens the longest phrase that starts at an index has, or 0. */
    public int lengthAt(Wording wording, int index) {
        for (List<Set<String>> phrase :
                byFirstWord.getOrDefault(wording.at(index).word(), List.of())) {
            if (matches(phrase, wording, index)) {
                return phrase.size();
            }
        }
        return 0;
    }

    public boolean startAt(Wording wording, int index) {
        return lengthAt(wording, index) > 0;
    }

    /** Whether a phrase ends just before an index. */
    public boolean endBefore(Wording wording, int index) {
        for (int length = 1; length <= longest; length++) {
            if (lengthAt(wording, index - length) == length) {
                return true;
            }
        }
        return false;
    }

    /** The first index after any number of these phrases in a row. */
    public int skip(Wording wording, int index) {
        int at = index;
        for (int length = lengthAt(wording, at); length > 0 && at < wording.size(); length = lengthAt(wording, at)) {
            at += length;
        }
        return at;
    }

    /** Whether a phrase starts from {@code from} up to but not including {@code to}. */
    public boolean within(Wording wording, int from, int to) {
        for (int at = Math.max(from, 0); at < Math.min(to, wording.size()); at++) {
            if (startAt(wording, at)) {
                return true;
            }
        }
        return false;
    }

    /** Whether a phrase starts among the few tokens before an index, with no mark in between. */
    public boolean shortlyBefore(Wording wording, int index, int reach) {
        for (int at = index - 1; at >= index - reach && !wording.at(at).isMark(); at--) {
            if (startAt(wording, at)) {
                return true;
            }
        }
        return false;
    }

    public boolean anywhereIn(Wording wording) {
        return within(wording, 0, wording.size());
    }

    private static List<Set<String>> parse(String phrase) {
        return Arrays.stream(phrase.strip().split(" +"))
                .map(slot -> Set.copyOf(Arrays.asList(slot.split("\\|"))))
                .toList();
    }

    private static boolean matches(List<Set<String>> phrase, Wording wording, int index) {
        for (int i = 1; i < phrase.size(); i++) {
            if (!phrase.get(i).contains(wording.at(index + i).word())) {
                return false;
            }
        }
        return true;
    }
}
