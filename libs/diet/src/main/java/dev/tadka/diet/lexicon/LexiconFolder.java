package dev.tadka.diet.lexicon;

import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The built-in lexicon with a folder of the user's files, read again when they change. Safe to share between threads. */
public final class LexiconFolder {

    private record Stamp(String name, long bytes, long modified, boolean readable) {}

    private final Path folder;
    private List<Stamp> loadedFrom = List.of();
    private @Nullable Lexicon lexicon;

    public LexiconFolder(Path folder) {
        this.folder = folder;
    }

    /** A mistake in the files does not fail this: see {@link Lexicon#faults()}. */
    public synchronized Lexicon current() {
        List<Stamp> now = stamps();
        if (lexicon == null || !now.equals(loadedFrom)) {
            lexicon = Lexicon.withUserFiles(folder);
            loadedFrom = now;
        }
        return lexicon;
    }

    private List<Stamp> stamps() {
        File[] files = folder.toFile().listFiles();
        return files == null
                ? List.of(new Stamp("", 0, folder.toFile().lastModified(), false))
                : Arrays.stream(files)
                        .sorted()
                        .map(file -> new Stamp(file.getName(), file.length(), file.lastModified(), file.canRead()))
                        .toList();
    }
}
