package dev.tadka.launch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The Bash that this library sends to other machines. */
public final class BashFiles {

    /** The functions of {@code sampler.bash}. */
    public static final String SAMPLER = read("sampler.bash");

    private BashFiles() {}

    public static String read(String resource) {
        try (InputStream script = requireNonNull(BashFiles.class.getResourceAsStream(resource))) {
            return new String(script.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
