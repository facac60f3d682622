package dev.tadka.diet.reading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Files things under the tokens that their phrases can begin with, so that the cost of a token does not grow with them. */
final class PhraseIndex<T> {
    private static final int PREFIX = 3;

    private final Map<String, List<T>> byOpening = new HashMap<>();
    private boolean hasPrefixes;

    static String keyOf(Token.Type type) {
        return type.name();
    }

    static String keyOfPrefix(String prefix) {
        return prefix.substring(0, Math.min(PREFIX, prefix.length())) + "+";
    }

    void add(CuePhrase phrase, T value) {
        for (String key : phrase.openings()) {
            byOpening.computeIfAbsent(key, _ -> new ArrayList<>()).add(value);
            hasPrefixes |= key.endsWith("+");
        }
    }

    List<String> keys() {
        return List.copyOf(byOpening.keySet());
    }

    List<T> startingWith(Token token) {
        List<T> found = and(byOpening.getOrDefault(token.word(), List.of()), keyOf(token.type()));
        return hasPrefixes ? and(found, keyOfPrefix(token.word())) : found;
    }

    private List<T> and(List<T> found, String key) {
        List<T> more = byOpening.get(key);
        if (more == null || found.isEmpty()) {
            return more == null ? found : more;
        }
        var all = new ArrayList<>(found);
        all.addAll(more);
        return all;
    }
}
