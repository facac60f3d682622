package dev.tadka.diet.lexicon;

import dev.tadka.diet.lexicon.Entry.Link;
import dev.tadka.diet.lexicon.Word.Gap;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Parts a food's name that is written as one word, as cartons do: "almondmilk", "sesameoil". */
final class Compounds {
    private static final int SHORTEST_PART = 3;
    private static final int LONGEST_WORD = 24;

    private static final int MOST_REMEMBERED = 50_000;

    private final Phrases phrases;
    /** Words that open with no known word. A collection repeats its words. */
    private final Set<String> uncut = ConcurrentHashMap.newKeySet();

    Compounds(Phrases phrases) {
        this.phrases = phrases;
    }

    /** The words, with each unknown one that is two words for one food replaced by those two. */
    List<Word> opened(List<Word> words) {
        List<Word> opened = null;
        for (int at = 0; at < words.size(); at++) {
            List<Word> parts = parts(words.get(at));
            if (parts != null) {
                opened = opened == null ? new ArrayList<>(words.subList(0, at)) : opened;
                opened.addAll(parts);
            } else if (opened != null) {
                opened.add(words.get(at));
            }
        }
        return opened == null ? words : opened;
    }

    private @Nullable List<Word> parts(Word word) {
        String stem = word.stem();
        if (stem.length() < 2 * SHORTEST_PART
                || stem.length() > LONGEST_WORD
                || phrases.startsAName(stem)
                || uncut.contains(stem)) {
            return null;
        }
        boolean opensWithName = false;
        for (int cut = stem.length() - SHORTEST_PART; cut >= SHORTEST_PART; cut--) {
            String first = Stems.of(stem.substring(0, cut));
            int middle = word.start() + cut;
            opensWithName |= phrases.startsAName(first);
            if (phrases.startsAName(first) && middle < word.end()) {
                List<Word> parts = List.of(
                        new Word(first, false, word.start(), middle, word.gap()),
                        new Word(stem.substring(cut), word.plural(), middle, word.end(), Gap.HYPHEN));
                if (nameOneFood(parts)) {
                    return parts;
                }
            }
        }
        if (!opensWithName && uncut.size() < MOST_REMEMBERED) {
            uncut.add(stem);
        }
        return null;
    }

    private boolean nameOneFood(List<Word> parts) {
        Entry whole = phrases.get(parts);
        if (whole != null) {
            return whole.isFood();
        }
        Entry material = phrases.get(parts.getFirst().stem());
        Entry head = phrases.get(parts.getLast().stem());
        return material != null && head != null && material.isKindOfAny(head.linked(Link.FROM));
    }
}
