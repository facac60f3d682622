package dev.tadka.contract.gen;

import java.util.Arrays;

/** What a {@link Template} can ask to have filled in. */
public enum Blank {
    TITLE("title"),
    /** A diet that the answer keeps. */
    DIET("diet"),
    CUISINE("cuisine"),
    OTHER_CUISINE("otherCuisine"),
    /** The kind of dish: curry, soup. */
    DISH("dish"),
    /** One or two main ingredients. */
    WANTED("wanted"),
    /** Up to four main ingredients. */
    HAVE("have"),
    /** Something that the answer lacks. */
    EXCLUDED("excluded"),
    /** The one ingredient that a question is about. */
    INGREDIENT("ingredient"),
    NUTRIENT("nutrient"),
    TECHNIQUE("technique"),
    /** For the teacher only: the cook's request. */
    REQUEST("request"),
    /** For the teacher only: what the request rules out, spelt out. */
    RULE("rule"),
    /** For the teacher only: those of the source recipe's ingredients that the request allows. */
    INGREDIENTS("ingredients");

    private final String label;

    Blank(String label) {
        this.label = label;
    }

    static Blank named(String label) {
        return Arrays.stream(values())
                .filter(blank -> blank.label.equals(label))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "has the unknown blank {%s}; the blanks are %s".formatted(label, Arrays.toString(values()))));
    }

    boolean isForTeacher() {
        return this == REQUEST || this == RULE || this == INGREDIENTS;
    }

    @Override
    public String toString() {
        return label;
    }
}
