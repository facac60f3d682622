package dev.tadka.diet.lexicon;

import dev.tadka.system.DurableFiles;
import dev.tadka.system.ExclusiveLock;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;

/** The file of a lexicon folder to which Tadka adds lines. While it is open, no other process adds to it. */
public final class TaughtWordsFile implements AutoCloseable {
    public static final String NAME = "taught.txt";

    private static final String NO_HEADING = "[]";

    private final Path folder;
    private final ExclusiveLock lock;

    public TaughtWordsFile(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.lock = ExclusiveLock.acquire(folder, ".taught.lock");
    }

    /**
     * Adds the line all at once, unless the lexicon would then have a fault or the check throws.
     *
     * @param check is given the lexicon as it would be, and its answer is returned
     * @throws BadLexicon naming the fault
     */
    public <T> T add(String line, Function<Lexicon, T> check) throws IOException {
        Faults faults = new Faults();
        SortedMap<String, LexiconFile> own = new TreeMap<>();
        LexiconFile.in(folder, faults).forEach(file -> own.put(file.name(), file));
        LexiconFile before = own.get(NAME);
        String text = withLine(before == null ? "" : before.text(), line);
        own.put(NAME, new LexiconFile(NAME, text, false));
        List<LexiconFile> all = Stream.concat(LexiconFile.shipped().stream(), own.values().stream())
                .toList();
        T answer = check.apply(new Lexicon(all, faults).faultless());
        DurableFiles.replace(folder.resolve(NAME), text);
        return answer;
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }

    /** A heading that was written by hand must not give its clauses to the new line. */
    private static String withLine(String text, String line) {
        List<String> lines = new ArrayList<>(text.lines().toList());
        String heading = lines.stream()
                .map(String::strip)
                .filter(each -> each.startsWith("["))
                .reduce(NO_HEADING, (_, later) -> later);
        if (!heading.equals(NO_HEADING)) {
            lines.add(NO_HEADING);
        }
        lines.add(line);
        return String.join("\n", lines) + "\n";
    }
}
