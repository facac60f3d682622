package dev.tadka.gateway.guard;

/** What to do about the model after one of its lines. */
sealed interface GuardAction {
    GuardAction READ_ON = new ReadOn();
    GuardAction STOP = new Stop();

    record ReadOn() implements GuardAction {}

    /** The draft is whole, and nothing more is read. */
    record Stop() implements GuardAction {}

    /**
     * The draft cannot be made whole, and must be withdrawn.
     *
     * @param reason for the audit record
     */
    record Cut(String reason) implements GuardAction {}

    /**
     * Stops the model, and has it continue from the draft.
     *
     * @param lead the words that its next line must begin with, if any
     */
    record Resume(String lead, boolean differently) implements GuardAction {}

    static GuardAction resume() {
        return new Resume("", false);
    }

    static GuardAction resumeWith(String lead) {
        return new Resume(lead, false);
    }

    static GuardAction rewrite() {
        return new Resume("", true);
    }
}
