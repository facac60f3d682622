package dev.tadka.cookbook.search;

/**
 * A word or phrase of a request, a title or a tag.
 *
 * @param key equal for two names of one thing: "potato" for "aloo"
 * @param joined whether only a space or a hyphen parts it from the term before
 */
record Term(Part part, String key, int start, int end, boolean joined) {
    enum Part {
        FOOD,
        /** "Biryani". */
        DISH,
        /** "Curry", which is no one dish. */
        KIND,
        /** A word that no list knows, and so is likely to be part of a dish's name. */
        STRANGE,
        /** An everyday word with no known part to play. Before a dish it may make another: "pound cake". */
        WORD,
        /** A phrase of wishes.txt. */
        WISH,
        // The rest are explained in chatter.txt.
        METHOD,
        PRAISE,
        SMALL_WORD,
        ASK,
        MAKE,
        WITH,
        HAVE,
        HAD,
        FOR,
        BESIDE,
        BESIDE_THAT,
        NOT_THAT,
        NOT
    }

    boolean is(Part other) {
        return part == other;
    }

    /** Whether it can say what is being made. */
    boolean isHead() {
        return part == Part.DISH || part == Part.KIND || part == Part.STRANGE;
    }

    boolean isPartOfName() {
        return part.compareTo(Part.METHOD) <= 0;
    }

    Term at(int newStart, int newEnd, boolean nowJoined) {
        return new Term(part, key, newStart, newEnd, nowJoined);
    }
}
