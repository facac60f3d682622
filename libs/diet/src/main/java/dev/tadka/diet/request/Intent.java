package dev.tadka.diet.request;

/** What a message asks for. */
public enum Intent {
    RECIPE,
    /** An answer to a question about cooking. */
    ADVICE,
    /** Neither, as far as its words tell: a poem, a title for a chat, or only a mood. */
    OTHER
}
