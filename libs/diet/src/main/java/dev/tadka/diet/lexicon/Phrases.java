package dev.tadka.diet.lexicon;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A trie from runs of word stems to entries. */
final class Phrases {
    private Map<String, Phrases> next = Map.of();
    private @Nullable Entry entry;
    private @Nullable Entry pluralEntry;

    /** The words from {@code from} up to but not including {@code to}, and the entry that they name, if any. */
    record Match(@Nullable Entry entry, int from, int to) {}

    /** Returns the entry that had this name before. */
    @Nullable
    Entry put(List<Word> name, boolean onlyPlural, Entry named) {
        Phrases node = this;
        for (Word word : name) {
            if (node.next.isEmpty()) {
                node.next = new HashMap<>(2);
            }
            node = node.next.computeIfAbsent(word.stem(), _ -> new Phrases());
        }
        Entry before = onlyPlural ? node.pluralEntry : node.entry;
        if (onlyPlural) {
            node.pluralEntry = named;
        } else {
            node.entry = named;
        }
        return before;
    }

    /** The entry with just this name. */
    @Nullable
    Entry get(List<Word> name) {
        Match match = longest(name, 0);
        return match.to() == name.size() ? match.entry() : null;
    }

    /** The entry with this one-word name. */
    @Nullable
    Entry get(String stem) {
        Phrases node = next.get(stem);
        return node == null ? null : node.entry;
    }

    Set<String> firstWords() {
        return next.keySet();
    }

    boolean startsAName(String stem) {
        return next.containsKey(stem);
    }

    /**
     * "Eggs free range" does not hold the label "egg-free", and "milk fat free" is milk and not milk fat: the word
     * "free" belongs with its nearest neighbour.
     */
    private static boolean hidesAFood(List<Word> words, int from, int last) {
        if (last == from) {
            return false;
        }
        String next = last + 1 < words.size() && words.get(last + 1).joined()
                ? words.get(last + 1).stem()
                : "";
        if (!words.get(last).stem().equals("free")) {
            return next.equals("free") && words.get(last).gap() == Word.Gap.SPACE;
        }
        return next.equals("range")
                || (words.get(last).gap() == Word.Gap.SPACE
                        && (words.get(last - 1).plural() || next.equals("of") || next.equals("from")));
    }

    /** The longest name that starts at a word and crosses no punctuation; failing that, the word alone. */
    Match longest(List<Word> words, int from) {
        Entry found = null;
        int end = from + 1;
        Phrases node = this;
        for (int at = from; at < words.size() && (at == from || words.get(at).joined()); at++) {
            Word word = words.get(at);
            node = node.next.get(word.stem());
            if (node == null) {
                break;
            }
            Entry here = word.plural() && node.pluralEntry != null ? node.pluralEntry : node.entry;
            if (here != null && !hidesAFood(words, from, at)) {
                found = here;
                end = at + 1;
            }
        }
        return new Match(found, from, end);
    }
}
