package dev.tadka.cookbook.search;

import java.util.List;
import java.util.Map;

/** The kinds of dish that a request may ask for: a curry, a soup, a drink. */
final class Kinds {
    /** "Masala" and "fry" say how a vegetable is cooked, and a sabzi may have gravy. */
    private static final Map<String, List<String>> MET_BY = Map.of(
            "masala", List.of("masala", "curry", "sabzi"),
            "sabzi", List.of("sabzi", "stir fry", "curry"),
            "fry", List.of("fry", "sabzi", "stir fry"),
            "stir fry", List.of("stir fry", "sabzi"),
            "curry", List.of("curry", "dal"),
            "bread", List.of("bread", "flatbread"),
            "bake", List.of("bake", "baking", "casserole"),
            "dip", List.of("dip", "chutney"));

    private Kinds() {}

    /** Best first. */
    static List<String> tagsFor(String kind) {
        return MET_BY.getOrDefault(kind, List.of(kind));
    }

    static boolean isOf(String kind, Card card) {
        return tagsFor(kind).stream().anyMatch(card.tags()::contains);
    }
}
