package dev.tadka.diet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** One line of a file under {@code cases/}, with the {@code [heading]} above it. */
public record Case(String heading, String text) {
    public static List<Case> in(String file) {
        var cases = new ArrayList<Case>();
        String heading = "";
        for (String line : read(file).lines().toList()) {
            if (line.startsWith("[")) {
                heading = line.substring(1, line.length() - 1);
            } else if (!line.isBlank() && !line.startsWith("#")) {
                for (String text : line.split(" ;; ")) {
                    cases.add(new Case(heading, text));
                }
            }
        }
        return cases;
    }

    public static String read(String file) {
        try (InputStream in = requireNonNull(Case.class.getResourceAsStream("/cases/" + file), file)) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String toString() {
        return "[" + heading + "] " + text;
    }
}
