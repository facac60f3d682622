package dev.tadka.diet.reading;

import java.util.BitSet;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Tells at a glance which phrases cannot match anywhere in a text, since it lacks a word that they need. Most lines of a
 * recipe have none of a rule's words, while many rules begin with just any food.
 */
final class Prerequisites {
    private final Map<Set<String>, Integer> numbers = new HashMap<>();
    private final Map<String, BitSet> metBy = new HashMap<>();

    /** Numbers what the phrase needs. Call it for every phrase before any text is read. */
    int[] of(CuePhrase phrase) {
        return phrase.needs().stream().mapToInt(this::number).toArray();
    }

    BitSet metIn(Wording wording) {
        var met = new BitSet(numbers.size());
        Set<Token.Type> types = EnumSet.noneOf(Token.Type.class);
        // One past the end is the full stop that stands around every text.
        for (int at = 0; at <= wording.size(); at++) {
            add(wording.at(at).word(), met);
            if (types.add(wording.at(at).type())) {
                add(PhraseIndex.keyOf(wording.at(at).type()), met);
            }
        }
        return met;
    }

    static boolean areMet(int[] needs, BitSet met) {
        for (int need : needs) {
            if (!met.get(need)) {
                return false;
            }
        }
        return true;
    }

    private void add(String key, BitSet met) {
        BitSet more = metBy.get(key);
        if (more != null) {
            met.or(more);
        }
    }

    private int number(Set<String> keys) {
        int number = numbers.computeIfAbsent(keys, _ -> numbers.size());
        keys.forEach(key -> metBy.computeIfAbsent(key, _ -> new BitSet()).set(number));
        return number;
    }
}
