package dev.tadka.ingestion.passes;

import static java.util.Objects.requireNonNull;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.cookbook.search.DamagedCorpus;
import dev.tadka.cookbook.search.StoredCorpus;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Gives back the rows that an earlier corpus has of a file, so that the file need not be read and tagged again. */
public final class EarlierCorpus implements Closeable {
    static final List<String> NEEDED = List.of(
            CorpusFiles.RECIPES,
            CorpusFiles.DUPLICATES,
            CorpusFiles.REJECTED,
            CorpusFiles.SKIPPED,
            CorpusFiles.LEFT_OUT,
            CorpusFiles.BACKGROUND);

    private record Placed(ReadFile file, long duplicatesBefore) {}

    private final Path folder;
    private final Map<String, Placed> files = new HashMap<>();
    private final Map<String, Cursor> cursors = new HashMap<>();

    private EarlierCorpus(Path folder) {
        this.folder = folder;
    }

    public static EarlierCorpus none() {
        return new EarlierCorpus(Path.of(""));
    }

    /** The one that has the most recipes of these files. A damaged one is passed over. */
    public static EarlierCorpus bestOf(List<StoredCorpus> corpora, List<RecipeCollection> collections)
            throws IOException {
        Set<String> keys = collections.stream()
                .flatMap(each -> each.keys().values().stream())
                .collect(Collectors.toSet());
        EarlierCorpus best = none();
        for (StoredCorpus corpus : corpora) {
            try {
                var candidate = new EarlierCorpus(corpus.folder());
                candidate.place(corpus.whole(CorpusFiles.READ_FILES), keys);
                if (candidate.recipes() > best.recipes()) {
                    for (String name : NEEDED) {
                        corpus.whole(name);
                    }
                    best = candidate;
                }
            } catch (DamagedCorpus passedOver) {
                // The files themselves are still there to be read.
            }
        }
        return best;
    }

    public int files() {
        return files.size();
    }

    public long recipes() {
        return files.values().stream()
                .mapToLong(placed -> placed.file().recipes())
                .sum();
    }

    boolean has(String key) {
        return files.containsKey(key);
    }

    long recipesOf(String key) {
        return requireNonNull(files.get(key)).file().recipes();
    }

    void replay(String key, UnifiedRows out) throws IOException {
        Placed placed = requireNonNull(files.get(key));
        UnifyPass.Counts from = placed.file().before();
        UnifyPass.Counts to = placed.file().after();
        Set<Integer> repeats = Set.copyOf(placed.file().duplicates());
        long duplicate = placed.duplicatesBefore();
        long kept = from.recipes() - duplicate;
        for (int row = 0; row < placed.file().recipes(); row++) {
            out.addTagged(
                    repeats.contains(row)
                            ? TaggedRecipe.asDuplicateOf(line(CorpusFiles.DUPLICATES, duplicate++), null)
                            : line(CorpusFiles.RECIPES, kept++));
        }
        copy(CorpusFiles.REJECTED, from.rejected(), to.rejected(), Rejected.class, out::add);
        copy(CorpusFiles.SKIPPED, from.skipped(), to.skipped(), Skipped.class, out::add);
        copy(CorpusFiles.LEFT_OUT, from.leftOut(), to.leftOut(), LeftOut.class, out::add);
        copy(CorpusFiles.BACKGROUND, from.articles(), to.articles(), BackgroundArticle.class, out::add);
    }

    @Override
    public void close() throws IOException {
        for (Cursor cursor : cursors.values()) {
            cursor.lines.close();
        }
    }

    private void place(Path list, Set<String> keys) {
        long duplicates = 0;
        for (ReadFile file : JsonLines.readAll(list, ReadFile.class)) {
            if (keys.contains(file.key())) {
                files.putIfAbsent(file.key(), new Placed(file, duplicates));
            }
            duplicates += file.duplicates().size();
        }
    }

    private <T> void copy(String name, long from, long to, Class<T> type, Consumer<T> out) throws IOException {
        for (long row = from; row < to; row++) {
            out.accept(JsonLines.decode(line(name, row), type));
        }
    }

    /** Files come in the order that they had, except where a whole source has moved, so going back is rare. */
    private byte[] line(String name, long row) throws IOException {
        Cursor cursor = cursors.get(name);
        if (cursor == null || cursor.next > row) {
            if (cursor != null) {
                cursor.lines.close();
            }
            cursor = new Cursor(new ByteLines(folder.resolve(name)));
            cursors.put(name, cursor);
        }
        while (cursor.next++ < row) {
            cursor.lines.next();
        }
        return requireNonNull(cursor.lines.next());
    }

    private static final class Cursor {
        final ByteLines lines;
        long next;

        Cursor(ByteLines lines) {
            this.lines = lines;
        }
    }
}
