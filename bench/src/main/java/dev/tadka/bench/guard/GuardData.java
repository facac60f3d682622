package dev.tadka.bench.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/** Reads the data files of this package. */
final class GuardData {
    private GuardData() {}

    static String text(String name) throws IOException {
        try (InputStream file = requireNonNull(GuardData.class.getResourceAsStream(name), name)) {
            return new String(file.readAllBytes(), UTF_8);
        }
    }

    /** Without comments and blank lines. */
    static List<String> lines(String name) throws IOException {
        return text(name)
                .lines()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .toList();
    }

    static <T> List<T> jsonLines(String name, Class<T> type) throws IOException {
        return lines(name).stream()
                .map(line -> JsonMapper.shared().readValue(line, type))
                .toList();
    }
}
