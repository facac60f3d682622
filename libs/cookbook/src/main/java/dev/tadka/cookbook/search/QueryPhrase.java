package dev.tadka.cookbook.search;

import dev.tadka.cookbook.search.Term.Part;
import java.util.List;

/**
 * Terms of a request that may be one name.
 *
 * @param lead the cue that governs it; {@link Part#SMALL_WORD} for a phrase in the middle of other talk
 * @param listed whether it follows the phrase before after a comma or "and"
 */
record QueryPhrase(List<Term> terms, Part lead, boolean listed) {
    boolean has(Part part) {
        return count(part) > 0;
    }

    long count(Part part) {
        return terms.stream().filter(term -> term.is(part)).count();
    }

    boolean isAskedFor() {
        return lead == Part.ASK || lead == Part.MAKE;
    }

    boolean isInHand() {
        return lead == Part.HAVE || lead == Part.WITH;
    }

    boolean isOfFoods() {
        return has(Part.FOOD) && terms.stream().noneMatch(term -> term.isHead() || term.is(Part.METHOD));
    }

    /** Whether it is one word that the lists do not know, which may as well be a person's name. */
    boolean isOneStrangeWord() {
        return terms.size() == 1 && has(Part.STRANGE);
    }

    QueryPhrase ledBy(Part other) {
        return new QueryPhrase(terms, other, listed);
    }

    String in(String text) {
        return text.substring(terms.getFirst().start(), terms.getLast().end()).replaceAll("\\s+", " ");
    }
}
