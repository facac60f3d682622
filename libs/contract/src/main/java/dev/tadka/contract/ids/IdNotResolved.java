package dev.tadka.contract.ids;

/** A short id, or {@code latest}, names nothing or names several things. */
public final class IdNotResolved extends RuntimeException {

    private final boolean ambiguous;

    IdNotResolved(String message, boolean ambiguous) {
        super(message);
        this.ambiguous = ambiguous;
    }

    public boolean isAmbiguous() {
        return ambiguous;
    }
}
