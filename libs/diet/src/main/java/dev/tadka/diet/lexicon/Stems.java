package dev.tadka.diet.lexicon;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** English word endings. The lexicon's names pass through the same rules, so only consistency matters. */
final class Stems {
    private static final Map<String, String> IRREGULAR = Map.ofEntries(
            Map.entry("leaves", "leaf"),
            Map.entry("halves", "half"),
            Map.entry("loaves", "loaf"),
            Map.entry("calves", "calf"),
            Map.entry("knives", "knife"),
            Map.entry("hooves", "hoof"),
            Map.entry("geese", "goose"),
            Map.entry("feet", "foot"),
            Map.entry("octopuses", "octopu"),
            Map.entry("chillies", "chilli"),
            Map.entry("chilly", "chilli"),
            Map.entry("chilies", "chili"));
    private static final List<String> BEFORE_PLURAL_E = List.of("oe", "xe", "che", "she", "sse");
    private static final List<String> PREFIXES = List.of("un", "pre", "re", "de", "non", "over", "under", "semi");
    private static final List<String> SUFFIXES =
            List.of("ed", "ing", "ly", "er", "est", "ish", "ness", "ful", "able", "y");
    private static final int SHORTEST_BASE = 3;

    private Stems() {}

    /** One spelling for the singular and the plural of a lower-case word. */
    static String of(String word) {
        if (Devanagari.isScriptOf(word)) {
            return Devanagari.folded(word);
        }
        String irregular = IRREGULAR.get(word);
        if (irregular != null) {
            return irregular;
        }
        String stem = word.length() > 3 && word.endsWith("s") && !word.endsWith("ss") ? drop(word, 1) : word;
        if (stem.length() <= 3 || !stem.endsWith("e")) {
            return stem;
        }
        if (stem.endsWith("ie")) {
            return drop(stem, 2) + "y";
        }
        for (String ending : BEFORE_PLURAL_E) {
            if (stem.endsWith(ending)) {
                return drop(stem, 1);
            }
        }
        return stem;
    }

    /** The words that this one may be formed from: "chopped" gives "chop", among others that are no words. */
    static List<String> bases(String stem) {
        List<String> bases = new ArrayList<>();
        for (String suffix : SUFFIXES) {
            if (stem.endsWith(suffix) && stem.length() - suffix.length() >= SHORTEST_BASE) {
                String base = drop(stem, suffix.length());
                bases.add(base);
                bases.add(base + "e");
                char last = base.charAt(base.length() - 1);
                if (last == base.charAt(base.length() - 2)) {
                    bases.add(drop(base, 1));
                } else if (last == 'i') {
                    bases.add(drop(base, 1) + "y");
                } else if (suffix.equals("ly")) {
                    bases.add(base + "le");
                }
            }
        }
        for (String prefix : PREFIXES) {
            if (stem.startsWith(prefix) && stem.length() - prefix.length() >= SHORTEST_BASE) {
                bases.add(stem.substring(prefix.length()));
            }
        }
        return bases;
    }

    private static String drop(String word, int letters) {
        return word.substring(0, word.length() - letters);
    }
}
