package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The foods of an ingredient list, and the shorter names by which steps and titles call them. */
final class Listed {
    private final Map<Ingredient, String> spellings = new LinkedHashMap<>();
    private @Nullable List<List<Word>> names;

    void add(Mention mention) {
        spellings.putIfAbsent(mention.ingredient(), mention.text());
    }

    boolean isEmpty() {
        return spellings.isEmpty();
    }

    String names() {
        return spellings.keySet().stream().map(Ingredient::name).collect(Collectors.joining(", "));
    }

    /** Whether a mention elsewhere means a listed food: "the stock" for vegetable broth, "the milk" for soy milk. */
    boolean explains(Mention mention, boolean pointsBack) {
        Ingredient food = mention.ingredient();
        if (spellings.containsKey(food)) {
            return true;
        }
        // "Melt some butter" does not mean the peanut butter.
        if (!pointsBack && food.name().equals("butter")) {
            return spellings.keySet().stream()
                    .anyMatch(each -> each.name().matches("(?:vegan|dairy-free) butter|margarine") || each.isA(food));
        }
        for (Ingredient each : spellings.keySet()) {
            if (each.isA(food)) {
                return true;
            }
        }
        return endsAName(Word.split(mention.text())) || endsAName(Word.split(food.name()));
    }

    private boolean endsAName(List<Word> words) {
        if (names == null) {
            names = new ArrayList<>();
            for (Map.Entry<Ingredient, String> food : spellings.entrySet()) {
                names.add(Word.split(food.getValue()));
                names.add(Word.split(food.getKey().name()));
                // Broth is what the water is called once something has boiled in it.
                if (food.getKey().name().equals("water")) {
                    names.add(Word.split("broth"));
                }
            }
        }
        for (List<Word> name : names) {
            int same = 0;
            while (same < Math.min(name.size(), words.size())
                    && name.get(name.size() - 1 - same)
                            .stem()
                            .equals(words.get(words.size() - 1 - same).stem())) {
                same++;
            }
            if (same == words.size()) {
                return true;
            }
        }
        return false;
    }
}
