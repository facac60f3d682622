package dev.tadka.diet.reading;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Files things under the tokens that their phrases can begin with, so that the cost of a token does not grow with them. */
final class PhraseIndex<T> {
    private static final int PREFIX = 3;

    private final Map<String, List<T>> byOpening = new HashMap<>();
    /** The same lists where the key is no word, to be found without making the key. */
    private final Map<Token.Type, List<T>> byType = new EnumMap<>(Token.Type.class);

    private final BitSet firstLettersOfPrefixes = new BitSet();

    static String keyOf(Token.Type type) {
        return type.name();
    }

    static String keyOfPrefix(String prefix) {
        return prefix.substring(0, Math.min(PREFIX, prefix.length())) + "+";
    }

    void add(CuePhrase phrase, T value) {
        for (String key : phrase.openings()) {
            byOpening.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
            if (key.endsWith("+")) {
                firstLettersOfPrefixes.set(key.charAt(0));
            }
        }
        for (Token.Type type : Token.Type.values()) {
            byType.put(type, byOpening.get(keyOf(type)));
        }
    }

    List<String> keys() {
        return List.copyOf(byOpening.keySet());
    }

    List<T> startingWith(Token token) {
        String word = token.word();
        List<T> found = and(byOpening.getOrDefault(word, List.of()), byType.get(token.type()));
        return !word.isEmpty() && firstLettersOfPrefixes.get(word.charAt(0))
                ? and(found, byOpening.get(keyOfPrefix(word)))
                : found;
    }

    private List<T> and(List<T> found, @Nullable List<T> more) {
        if (more == null || found.isEmpty()) {
            return more == null ? found : more;
        }
        var all = new ArrayList<>(found);
        all.addAll(more);
        return all;
    }
}
