package dev.tadka.diet.request;

/** What a message asks for. */
public enum Intent {
    RECIPE,
    /** An answer to a question about cooking. */
    ADVICE,
    /** A task of another sort: a poem, or a title for a chat. */
    OTHER,
    /** Its words do not say. It may be a mood, or a change to the dish before: "less spicy". */
    UNSTATED
}
