package dev.tadka.cookbook;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.json.JsonMapper;

/** UTF-8 files with one JSON value a line, read and written a line at a time. Unknown fields are ignored. */
public final class JsonLines {
    private static final JsonMapper JSON = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private JsonLines() {}

    /**
     * The file's values, read lazily; close the stream. Blank lines are skipped, and a line that cannot be read is an
     * {@link UncheckedIOException} that gives its number.
     */
    public static <T> Stream<T> read(Path file, Class<T> type) {
        return read(List.of(file), type);
    }

    /** As one file. */
    public static <T> Stream<T> read(List<Path> files, Class<T> type) {
        ObjectReader reader = JSON.readerFor(type);
        return LinesOfFiles.of(files)
                .filter(line -> !line.text().isBlank())
                .map(line -> type.cast(parse(reader, line.text(), line.file(), line.number())));
    }

    public static <T> List<T> readAll(Path file, Class<T> type) {
        try (Stream<T> values = read(file, type)) {
            return values.toList();
        }
    }

    /** Creates or replaces the file. */
    public static <T> Writer<T> writer(Path file) {
        try {
            return writer(Files.newOutputStream(file));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot write " + file, e);
        }
    }

    /** Closing the writer closes the stream. */
    public static <T> Writer<T> writer(OutputStream out) {
        return new Writer<>(new BufferedOutputStream(out, 1 << 16));
    }

    public static <T> void writeAll(Path file, Iterable<T> values) {
        try (Writer<T> writer = writer(file)) {
            values.forEach(writer::write);
        }
    }

    /** One value's line, newline included. Safe on any thread, so that rows can be encoded in parallel. */
    public static byte[] encode(Object value) {
        byte[] json = JSON.writeValueAsBytes(value);
        byte[] line = Arrays.copyOf(json, json.length + 1);
        line[json.length] = '\n';
        return line;
    }

    /** The value of one line. Safe on any thread. */
    public static <T> T decode(byte[] line, Class<T> type) {
        return JSON.readValue(line, type);
    }

    private static Object parse(ObjectReader reader, String line, Path file, long number) {
        String problem;
        try {
            Object value = reader.readValue(line);
            if (value != null) {
                return value;
            }
            problem = "null is not a row";
        } catch (JacksonException e) {
            problem = e.getOriginalMessage();
        }
        String message = "%s, line %d: %s".formatted(file.getFileName(), number, problem);
        throw new UncheckedIOException(message, new IOException(message));
    }

    /** For one thread at a time. */
    public static final class Writer<T> implements Closeable {
        private final OutputStream out;
        private long count;

        private Writer(OutputStream out) {
            this.out = out;
        }

        public void write(T value) {
            try {
                out.write(encode(value));
                count++;
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** How many lines have been written. */
        public long count() {
            return count;
        }

        @Override
        public void close() {
            try {
                out.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
