package dev.tadka.cookbook.question;

import java.util.Set;

/**
 * One thing that a question speaks of, under the key that all its wordings share.
 *
 * @param covers its key, and the wider topics that it is a case of: a dal is a curry
 * @param hints the further topics that it may be meant as: to freeze is a way to keep
 * @param group topics that are joined by "or" or listed together have the same number
 */
record Topic(String key, Sort sort, Part part, Set<String> covers, Set<String> hints, int group) {
    enum Sort {
        FOOD,
        /** Listed in {@code question-words.txt} as something that changes what is asked. */
        TELLING,
        /** A word that is neither known to matter nor known not to. */
        PLAIN,
        /** It helps to choose among notes, and rules none out. */
        INCIDENTAL
    }

    enum Part {
        SUBJECT,
        /** The ghee of "instead of ghee". */
        REPLACED,
        /** The cake of "instead of eggs in a cake". */
        SETTING,
        /** The chicken of "chicken curry". */
        DESCRIBES_DISH
    }

    Topic as(Part other) {
        return new Topic(key, sort, other, covers, hints, group);
    }

    /** Whether this, in her question, stands for a topic of a note's question. */
    boolean meets(Topic other) {
        return (part == Part.REPLACED) == (other.part == Part.REPLACED)
                && (covers.contains(other.key) || (part != Part.REPLACED && hints.contains(other.key)));
    }
}
