package dev.tadka.gateway.cooking;

import dev.tadka.gateway.audit.Trace;
import dev.tadka.gateway.backend.Admission;
import dev.tadka.inference.InferenceFailed;
import dev.tadka.platform.web.Problems;
import org.springframework.http.HttpStatus;
import org.springframework.web.ErrorResponseException;

/** What the caller gets when there is nothing to hand her. */
final class CookRefusals {
    private static final int RETRY_SECONDS = 5;

    private CookRefusals() {}

    /** Records the failure, and tells whether it lay with the request, so that asking again later is no use. */
    static boolean modelAnswered(InferenceFailed failure, Trace trace) {
        trace.failed(failure);
        if (failure.kind() == InferenceFailed.Kind.CANCELLED) {
            throw nothing(false, "This was cut off.");
        }
        return failure.kind() == InferenceFailed.Kind.PROMPT_TOO_LONG;
    }

    static ErrorResponseException nothing(boolean modelAnswered, String detail) {
        return modelAnswered
                ? Problems.of(HttpStatus.UNPROCESSABLE_CONTENT, detail)
                : Admission.comeBack(HttpStatus.SERVICE_UNAVAILABLE, detail, RETRY_SECONDS);
    }
}
