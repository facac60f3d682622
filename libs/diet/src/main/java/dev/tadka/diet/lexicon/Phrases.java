package dev.tadka.diet.lexicon;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A trie from runs of word stems to entries. */
final class Phrases {
    private Map<String, Phrases> next = Map.of();
    private @Nullable Entry entry;

    /** An entry whose name spans the words from {@code from} up to but not including {@code to}. */
    record Match(Entry entry, int from, int to) {}

    void put(List<Word> name, Entry named) {
        Phrases node = this;
        for (Word word : name) {
            if (node.next.isEmpty()) {
                node.next = new HashMap<>(2);
            }
            node = node.next.computeIfAbsent(word.stem(), _ -> new Phrases());
        }
        node.entry = named;
    }

    /** The entry with just this name. */
    @Nullable Entry get(List<Word> name) {
        Match match = longest(name, 0, name.size());
        return match != null && match.to() == name.size() ? match.entry() : null;
    }

    /** The entry with this one-word name. */
    @Nullable Entry get(String stem) {
        Phrases node = next.get(stem);
        return node == null ? null : node.entry;
    }

    /** The longest name that starts at a word, crosses no punctuation, and ends by {@code limit}. */
    @Nullable Match longest(List<Word> words, int from, int limit) {
        Entry found = null;
        int end = from;
        Phrases node = this;
        for (int at = from; at < limit && (at == from || words.get(at).joined()); at++) {
            node = node.next.get(words.get(at).stem());
            if (node == null) {
                break;
            }
            if (node.entry != null) {
                found = node.entry;
                end = at + 1;
            }
        }
        return found == null ? null : new Match(found, from, end);
    }
}
