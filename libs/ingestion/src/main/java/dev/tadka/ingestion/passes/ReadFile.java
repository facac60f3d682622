package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.dedup.Repeats;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One line of {@link CorpusFiles#READ_FILES}: the rows that one source file gave.
 *
 * @param key as in {@link RecipeCollection}; empty if its rows depend on other files too
 * @param before the counts of the whole corpus before it
 * @param duplicates the places of its duplicates among its recipes
 */
public record ReadFile(String key, UnifyPass.Counts before, UnifyPass.Counts after, List<Integer> duplicates) {
    public long recipes() {
        return after.recipes() - before.recipes();
    }

    /** Copies the list that the first pass wrote, with what the third has found. */
    public static void complete(Path firstPass, Repeats repeats, Path corpus) {
        try (Stream<ReadFile> files = JsonLines.read(firstPass.resolve(CorpusFiles.READ_FILES), ReadFile.class);
                var out = JsonLines.<ReadFile>writer(corpus.resolve(CorpusFiles.READ_FILES))) {
            files.forEach(file -> out.write(file.with(repeats)));
        }
    }

    private ReadFile with(Repeats repeats) {
        int first = (int) before.recipes();
        return new ReadFile(
                key,
                before,
                after,
                IntStream.range(0, (int) recipes())
                        .filter(row -> repeats.isRepeat(first + row))
                        .boxed()
                        .toList());
    }
}
