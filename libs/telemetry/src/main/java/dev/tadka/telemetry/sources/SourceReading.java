package dev.tadka.telemetry.sources;

import com.fasterxml.jackson.annotation.JsonValue;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What a source answered. Absent, forbidden and a value of zero are three different answers. */
public record SourceReading<T>(
        State state, @Nullable T value, @Nullable String reason) {

    public enum State {
        PRESENT,
        /** The machine has no such thing. */
        ABSENT,
        /** It is there, and this user may not read it. */
        FORBIDDEN,
        /** It is there, and reading or parsing it failed. */
        FAILED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    @FunctionalInterface
    interface Attempt<T> {
        T read() throws IOException;
    }

    public static <T> SourceReading<T> present(T value) {
        return new SourceReading<>(State.PRESENT, value, null);
    }

    public static <T> SourceReading<T> absent(String reason) {
        return new SourceReading<>(State.ABSENT, null, reason);
    }

    static <T> SourceReading<T> of(Attempt<T> attempt) {
        try {
            return present(attempt.read());
        } catch (NoSuchFileException | NotDirectoryException missing) {
            return absent("no " + missing.getFile());
        } catch (AccessDeniedException refused) {
            return new SourceReading<>(State.FORBIDDEN, null, "this user may not read " + refused.getFile());
        } catch (IOException | RuntimeException fault) {
            return new SourceReading<>(State.FAILED, null, fault.toString());
        }
    }

    public Optional<T> optional() {
        return Optional.ofNullable(value);
    }

    /** What to tell the user about a source that exists and gave nothing. */
    public Optional<String> problem(String source) {
        return state == State.FORBIDDEN || state == State.FAILED
                ? Optional.of("%s: %s (%s)".formatted(source, state, reason))
                : Optional.empty();
    }
}
