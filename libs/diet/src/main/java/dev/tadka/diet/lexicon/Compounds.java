package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Link;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Parts a food's name that is written as one word, as cartons do: "almondmilk", "sesameoil". */
final class Compounds {
    private static final int SHORTEST_PART = 3;
    private static final int LONGEST_WORD = 24;

    private Compounds() {}

    /** The words, with each unknown one that is two words for one food replaced by those two. */
    static List<Word> opened(List<Word> words, Phrases phrases) {
        List<Word> opened = new ArrayList<>(words.size());
        for (Word word : words) {
            List<Word> parts = parts(word, phrases);
            if (parts == null) {
                opened.add(word);
            } else {
                opened.addAll(parts);
            }
        }
        return opened;
    }

    private static @Nullable List<Word> parts(Word word, Phrases phrases) {
        String stem = word.stem();
        if (stem.length() < 2 * SHORTEST_PART || stem.length() > LONGEST_WORD || phrases.startsAName(stem)) {
            return null;
        }
        for (int cut = stem.length() - SHORTEST_PART; cut >= SHORTEST_PART; cut--) {
            String first = Stems.of(stem.substring(0, cut));
            int middle = word.start() + cut;
            if (phrases.startsAName(first) && middle < word.end()) {
                List<Word> parts = List.of(
                        new Word(first, false, word.start(), middle, word.gap()),
                        new Word(stem.substring(cut), word.plural(), middle, word.end(), Gap.HYPHEN));
                if (nameOneFood(parts, phrases)) {
                    return parts;
                }
            }
        }
        return null;
    }

    private static boolean nameOneFood(List<Word> parts, Phrases phrases) {
        Entry whole = phrases.get(parts);
        if (whole != null) {
            return whole.isFood();
        }
        Entry material = phrases.get(parts.getFirst().stem());
        Entry head = phrases.get(parts.getLast().stem());
        return material != null && head != null && material.isKindOfAny(head.linked(Link.FROM));
    }
}
