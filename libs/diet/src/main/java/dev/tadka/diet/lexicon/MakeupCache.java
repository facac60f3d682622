package dev.tadka.diet.lexicon;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Works out what an ingredient holds when it is first met, which keeps loading quick, and remembers it. */
final class MakeupCache {
    /** Texts can combine names without end, so only this many combinations are remembered. */
    private static final int MAX_COMBINATIONS = 10_000;

    private final Map<Entry, Ingredient> plain = new ConcurrentHashMap<>();
    private final Map<Combination, Ingredient> combined = new ConcurrentHashMap<>();

    private record Combination(Entry base, Entry with) {}

    Ingredient plain(Entry entry) {
        Ingredient known = plain.get(entry);
        return known != null ? known : plain.computeIfAbsent(entry, Ingredient::new);
    }

    Ingredient modified(Ingredient food, Entry modifier) {
        return combine(food, modifier, () -> food.modifiedBy(modifier));
    }

    Ingredient made(Ingredient material, Entry head) {
        return combine(material, head, () -> material.madeInto(plain(head)));
    }

    private Ingredient combine(Ingredient base, Entry with, Supplier<Ingredient> make) {
        if (base.isModified()) {
            return make.get();
        }
        Combination key = new Combination(base.entry(), with);
        Ingredient result = combined.get(key);
        if (result == null) {
            result = make.get();
            if (combined.size() < MAX_COMBINATIONS) {
                combined.put(key, result);
            }
        }
        return result;
    }
}
