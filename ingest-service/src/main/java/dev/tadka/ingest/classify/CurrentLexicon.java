package dev.tadka.ingest.classify;

import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Problems;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** The built-in lexicon with the user's files. An edit to them counts from the next request, with no restart. */
@Component
public final class CurrentLexicon {
    private final Path folder;
    private List<Stamp> loadedFrom = List.of();
    private @Nullable Lexicon lexicon;

    CurrentLexicon(Install install) {
        folder = install.lexiconFolder();
    }

    private record Stamp(String name, long bytes, long modified) {}

    /** Throws {@link BadLexicon}, which names the user's file and line at fault. */
    public synchronized Lexicon get() {
        List<Stamp> now = stamps();
        if (lexicon == null || !now.equals(loadedFrom)) {
            lexicon = Lexicon.withUserFiles(folder);
            loadedFrom = now;
        }
        return lexicon;
    }

    /** For a route: a 409 while one of the user's files is at fault. */
    public Lexicon require() {
        try {
            return get();
        } catch (BadLexicon e) {
            throw Problems.conflict(explain(e));
        }
    }

    public static String explain(BadLexicon fault) {
        return "The lexicon cannot be used. " + fault.getMessage();
    }

    private List<Stamp> stamps() {
        File[] files = folder.toFile().listFiles();
        return files == null
                ? List.of()
                : Arrays.stream(files)
                        .sorted()
                        .map(file -> new Stamp(file.getName(), file.length(), file.lastModified()))
                        .toList();
    }
}
