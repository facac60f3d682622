package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** The first pass: every format becomes one shape, and what cannot is written down with the reason. */
public final class UnifyPass {
    /** The files of a corpus that this pass writes whole. */
    public static final List<String> FINISHED_FILES =
            List.of(CorpusFiles.REJECTED, CorpusFiles.SKIPPED, CorpusFiles.LEFT_OUT, CorpusFiles.BACKGROUND);

    private final CollectionReader reader;

    public UnifyPass(CollectionReader reader) {
        this.reader = reader;
    }

    public record Counts(long recipes, long rejected, long articles, long skipped, long leftOut) {}

    /** Writes the recipes to {@code unified}, and {@link #FINISHED_FILES} to {@code folder}. */
    public Counts run(List<RecipeCollection> collections, Path unified, Path folder, Progress progress)
            throws IOException {
        return run(collections, EarlierCorpus.none(), unified, folder, progress);
    }

    /** Files that the earlier corpus has are not read. The result is the same, byte for byte. */
    public Counts run(
            List<RecipeCollection> collections, EarlierCorpus earlier, Path unified, Path folder, Progress progress)
            throws IOException {
        try (earlier;
                var rows = new UnifiedRows(unified, folder, progress);
                var files = JsonLines.<ReadFile>writer(folder.resolve(CorpusFiles.READ_FILES))) {
            for (RecipeCollection collection : collections) {
                ReadSink sink = rows.sink(collection.license(), collection.attribution());
                Path root = collection.path().toRealPath();
                reader.walk(collection.path(), sink, (file, name) -> {
                    String key =
                            collection.keys().getOrDefault(root.relativize(file).toString(), "");
                    Counts before = rows.counts();
                    long dropped = rows.dropped();
                    if (earlier.has(key) && rows.hasRoomFor(earlier.recipesOf(key))) {
                        replay(earlier, key, rows);
                    } else {
                        reader.readFile(file, name, sink);
                    }
                    files.write(new ReadFile(rows.dropped() == dropped ? key : "", before, rows.counts(), List.of()));
                });
            }
            return rows.counts();
        }
    }

    /** The walk would take a failure for the file's own, and go on. */
    private static void replay(EarlierCorpus earlier, String key, UnifiedRows rows) {
        try {
            earlier.replay(key, rows);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
