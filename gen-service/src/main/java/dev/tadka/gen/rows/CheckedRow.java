package dev.tadka.gen.rows;

import org.jspecify.annotations.Nullable;

/** A request and its answer as they would be taught, and why they must not be, if so. */
public record CheckedRow(
        String request, String answer, @Nullable Rejection rejection) {
    public CheckedRow rejected(Rejection.Reason reason, String detail) {
        return new CheckedRow(request, answer, new Rejection(reason, detail));
    }
}
