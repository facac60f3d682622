package dev.tadka.cookbook;

/**
 * One line of a model's answer, as {@link AnswerParser} understood it.
 *
 * @param text the line without its bullet, number or heading marks
 * @param raw the line as the model wrote it, without the line break
 */
public record AnswerLine(Kind kind, String text, String raw) {
    public enum Kind {
        TITLE,
        /** Opens the ingredient list. */
        INGREDIENTS_HEADING,
        INGREDIENT,
        /** Opens the steps, so the ingredient list is whole. */
        STEPS_HEADING,
        STEP,
        /** No part of the recipe: a blank line, a greeting, a subheading, a note. */
        OTHER
    }
}
