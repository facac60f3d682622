package dev.tadka.gateway.guard;

/** What to do about the model after one of its lines. */
sealed interface Move {
    Move READ_ON = new ReadOn();
    Move STOP = new Stop();

    record ReadOn() implements Move {}

    /** Cuts the model off for good; the draft is as whole as it will get. */
    record Stop() implements Move {}

    /**
     * Cuts the model off, and has it continue from the draft.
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
