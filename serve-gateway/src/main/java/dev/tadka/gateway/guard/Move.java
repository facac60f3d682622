package dev.tadka.gateway.guard;

/** What to do about the model after one of its lines. */
sealed interface Move {
    Move READ_ON = new ReadOn();
    Move STOP = new Stop();

    record ReadOn() implements Move {}

    /** The draft is whole, and nothing more is read. */
    record Stop() implements Move {}

    /**
     * The draft cannot be made whole, and must be withdrawn.
     *
     * @param reason for the audit record
     */
    record Cut(String reason) implements Move {}

    /**
     * Stops the model, and has it continue from the draft.
     *
     * @param lead the words that its next line must begin with, if any
     */
    record Resume(String lead, boolean differently) implements Move {}

    static Move resume() {
        return new Resume("", false);
    }

    static Move resumeWith(String lead) {
        return new Resume(lead, false);
    }

    static Move rewrite() {
        return new Resume("", true);
    }
}
