package dev.tadka.cookbook.search;

import java.util.List;
import java.util.stream.Stream;

/** The kinds of dish that a request may ask for: a curry, a soup, a drink. */
final class Kinds {
    private Kinds() {}

    /** Best first. */
    static List<String> tagsFor(String kind) {
        return Stream.concat(Stream.of(kind), Glossary.listed("will do for " + kind).stream())
                .toList();
    }

    static boolean isOf(String kind, SearchCard card) {
        return tagsFor(kind).stream().anyMatch(card.tags()::contains);
    }
}
