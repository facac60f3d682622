package dev.tadka.engines;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tadka.inference.InferenceFailed;
import org.assertj.core.api.AbstractStringAssert;
import org.junit.jupiter.api.function.Executable;

final class Failures {

    private Failures() {}

    /** Goes on to the failure's message. */
    static AbstractStringAssert<?> assertFails(InferenceFailed.Kind kind, Executable call) {
        InferenceFailed failure = assertThrows(InferenceFailed.class, call);
        assertThat(failure.kind()).as(failure.getMessage()).isEqualTo(kind);
        return assertThat(failure.getMessage());
    }
}
