package dev.tadka.diet.reading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** A heading of one of this library's data files, and the indented lines below it. */
public record DataBlock(String heading, List<String> lines) {
    /** The blocks of a file that lies beside a class. A line that begins with '#' is a comment. */
    public static List<DataBlock> in(Class<?> beside, String file) {
        var blocks = new ArrayList<DataBlock>();
        try (InputStream in = requireNonNull(beside.getResourceAsStream(file), file)) {
            for (String line : new String(in.readAllBytes(), UTF_8).lines().toList()) {
                if (line.isBlank() || line.strip().startsWith("#")) {
                    continue;
                }
                if (line.startsWith(" ")) {
                    blocks.getLast().lines().add(line.strip());
                } else {
                    blocks.add(new DataBlock(line.strip(), new ArrayList<>()));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return blocks;
    }

    /** What follows a label on each line that begins with it. */
    public List<String> labelled(String label) {
        return lines.stream()
                .filter(line -> line.startsWith(label + " "))
                .map(line -> line.substring(label.length() + 1))
                .toList();
    }

    /** The same, parted at commas. */
    public List<String> listed(String label) {
        return labelled(label).stream()
                .flatMap(line -> List.of(line.split(", ")).stream())
                .toList();
    }
}
