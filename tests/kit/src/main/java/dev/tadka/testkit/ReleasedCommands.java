package dev.tadka.testkit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The commands that the released manuals show. */
public final class ReleasedCommands {

    private static final Pattern WORD = Pattern.compile("\"[^\"]*\"|\\S+");

    private ReleasedCommands() {}

    /** Each as the words that follow {@code ./tadka}. */
    public static Stream<List<String>> all() throws IOException {
        Path file = Path.of(System.getProperty("tadka.root"), "tests/released/commands.txt");
        return Files.readAllLines(file).stream()
                .filter(line -> !line.isBlank() && !line.startsWith("#"))
                .map(line -> WORD.matcher(line)
                        .results()
                        .map(word -> word.group().replace("\"", ""))
                        .toList());
    }
}
