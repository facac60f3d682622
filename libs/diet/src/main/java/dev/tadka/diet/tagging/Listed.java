package dev.tadka.diet.tagging;

import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Mention;
import dev.tadka.diet.lexicon.Word;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The foods of an ingredient list, and the shorter names by which steps and titles call them. */
final class Listed {
    private final Map<Ingredient, String> spellings = new LinkedHashMap<>();
    private final Set<String> endings = new HashSet<>();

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
        if (endings.isEmpty()) {
            spellings.forEach(this::addEndings);
        }
        return endings.contains(key(Word.split(mention.text()))) || endings.contains(key(Word.split(food.name())));
    }

    private void addEndings(Ingredient food, String spelling) {
        for (String name : List.of(spelling, food.name())) {
            List<Word> words = Word.split(name);
            for (int from = 0; from < words.size(); from++) {
                endings.add(key(words.subList(from, words.size())));
            }
        }
        if (food.name().equals("water")) {
            endings.add("broth"); // What the water is called once something has boiled in it.
        }
    }

    private static String key(List<Word> words) {
        return words.stream().map(Word::stem).collect(Collectors.joining(" "));
    }
}
