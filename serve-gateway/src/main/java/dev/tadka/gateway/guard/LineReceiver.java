package dev.tadka.gateway.guard;

/** Receives the lines that have passed the guard. Nothing else ever reaches it. */
public interface LineReceiver {
    /** For a caller that wants only the finished answer. */
    LineReceiver WAITING = new LineReceiver() {};

    /**
     * A line of the ingredient list.
     *
     * @param unverified whether the cook should check it herself, because the lexicon does not know it
     */
    default void ingredient(String text, boolean unverified) {}

    default void title(String text) {}

    /** A step of a recipe, or a sentence of a plain answer. */
    default void step(String text) {}

    /** All that was sent so far is withdrawn. */
    default void reset() {}
}
