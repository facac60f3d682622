package dev.tadka.telemetry.sources;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The kernel's plain-text formats. */
final class Text {

    private Text() {}

    static String of(Path file) throws IOException {
        return new String(Files.readAllBytes(file), ISO_8859_1);
    }

    static List<Path> entries(Path folder) throws IOException {
        List<Path> entries = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(folder)) {
            stream.forEach(entries::add);
        }
        Collections.sort(entries);
        return entries;
    }

    static String name(Path file) {
        return String.valueOf(file.getFileName());
    }

    /** The lines that are not blank, each split at runs of white space. */
    static List<List<String>> rows(String text) {
        return text.lines().map(Text::words).filter(row -> !row.isEmpty()).toList();
    }

    static List<String> words(String line) {
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int end = 0; end <= line.length(); end++) {
            if (end == line.length() || line.charAt(end) <= ' ') {
                if (end > start) {
                    words.add(line.substring(start, end));
                }
                start = end + 1;
            }
        }
        return words;
    }

    /** Counters are unsigned and can be wider than a long. They wrap here, which leaves their differences right. */
    static long counter(String word) {
        return word.length() < 19 ? Long.parseLong(word) : new BigInteger(word).longValue();
    }

    /** The number that follows a label at the start of a line, or null where there is no such line. */
    static @Nullable Long labelled(String text, String label) {
        for (int at = text.indexOf(label); at >= 0; at = text.indexOf(label, at + 1)) {
            int after = at + label.length();
            if (text.substring(text.lastIndexOf('\n', at) + 1, at).isBlank()
                    && after < text.length()
                    && text.charAt(after) <= ' ') {
                int end = text.indexOf('\n', after);
                return counter(words(text.substring(after, end < 0 ? text.length() : end))
                        .getFirst());
            }
        }
        return null;
    }

    static long required(String text, String label) throws IOException {
        Long value = labelled(text, label);
        if (value == null) {
            throw new IOException("no line begins with " + label);
        }
        return value;
    }

    /** A file that holds one number. Null where it is missing, or holds something like {@code N/A (no PMA)}. */
    static @Nullable Long number(Path file) {
        try {
            return counter(of(file).strip());
        } catch (IOException | NumberFormatException notSupplied) {
            return null;
        }
    }

    /** The sum of those that were supplied, or null where none was. */
    static @Nullable Long sum(Stream<@Nullable Long> counters) {
        return counters.filter(Objects::nonNull).reduce(Long::sum).orElse(null);
    }

    /** For a file that is missing more often than not, where an exception would cost more than the reading. */
    static String orEmpty(Path file) {
        try {
            return Files.exists(file) ? of(file) : "";
        } catch (IOException goneOrForbidden) {
            return "";
        }
    }
}
