package dev.tadka.gateway.guard;

import org.jspecify.annotations.Nullable;

/** A model that has been given a request, and can write its answer on from any point. */
public interface AnswerWriter {
    /**
     * Starts one call to the model.
     *
     * @param soFar the answer up to now, perhaps ending inside a line; empty to begin one
     * @param differently whether the last try at this point was refused, so that the likeliest words will not do
     */
    Passage write(String soFar, boolean differently);

    /** The text of one call to the model. Closing it early frees the model. */
    interface Passage extends AutoCloseable {
        /** The next piece of new text, or null at the end. */
        @Nullable
        String next();

        /** After the end: whether the model was stopped by its token limit, perhaps inside a word. */
        boolean cutShort();

        @Override
        void close();
    }
}
