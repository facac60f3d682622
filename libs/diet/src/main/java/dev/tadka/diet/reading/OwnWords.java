package dev.tadka.diet.reading;

import dev.tadka.diet.lexicon.Word;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Names that count as foods although the lexicon lacks them, because a cook has refused them. */
public final class OwnWords {
    public static final OwnWords NONE = new OwnWords(List.of());

    /** A longer name is looked for by this many of its first words. */
    private static final int LONGEST = 4;

    private final Set<List<String>> names = new HashSet<>();

    public OwnWords(Collection<String> written) {
        written.forEach(
                name -> names.add(Wording.stems(name).stream().limit(LONGEST).toList()));
    }

    /** How many words the name that starts at a word has, or 0. */
    int lengthAt(List<Word> words, int at) {
        for (int length = Math.min(LONGEST, words.size() - at); length > 0 && !names.isEmpty(); length--) {
            if (names.contains(
                    words.subList(at, at + length).stream().map(Word::stem).toList())) {
                return length;
            }
        }
        return 0;
    }
}
