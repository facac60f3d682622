package dev.tadka.diet.lexicon;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Works out what an entry holds when it is first met, which keeps loading quick, and remembers it. */
final class Pantry {
    private final Map<Entry, Ingredient> plain = new ConcurrentHashMap<>();

    Ingredient plain(Entry entry) {
        Ingredient known = plain.get(entry);
        return known != null ? known : plain.computeIfAbsent(entry, Ingredient::new);
    }
}
