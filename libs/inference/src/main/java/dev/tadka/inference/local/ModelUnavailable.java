package dev.tadka.inference.local;

/** A model or an adapter could not be fetched, converted or served. */
public final class ModelUnavailable extends RuntimeException {

    private final String reason;

    public ModelUnavailable(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** One line for the operator. */
    public String reason() {
        return reason;
    }
}
