package dev.tadka.ingest.browse;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingest.browse.RecipeFilter.Match;
import dev.tadka.ingest.passes.ParallelRows;
import dev.tadka.platform.web.Page;
import dev.tadka.platform.web.Paging;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads a file of recipes through, holding two bits for each recipe and one page of them. */
final class RecipeSearch {
    private static final byte[] NOTHING = {};

    private RecipeSearch() {}

    static void copyMatches(Path file, RecipeFilter filter, OutputStream out) throws IOException {
        if (filter.acceptsAll()) {
            Files.copy(file, out);
            return;
        }
        ParallelRows.map(
                file,
                CorpusRecipe.class,
                recipe -> filter.match(recipe) == Match.NONE ? NOTHING : JsonLines.encode(recipe),
                (_, line) -> out.write(line));
    }

    static Page<CorpusRecipe> page(Path file, RecipeFilter filter, Paging paging) throws IOException {
        BitSet inTitle = new BitSet();
        BitSet inText = new BitSet();
        ParallelRows.map(file, CorpusRecipe.class, filter::match, (row, match) -> {
            inTitle.set(row, match == Match.TITLE);
            inText.set(row, match == Match.TEXT);
        });
        List<Integer> rows = IntStream.concat(inTitle.stream(), inText.stream())
                .skip(paging.offset())
                .limit(paging.size())
                .boxed()
                .toList();
        return paging.of(read(file, rows), (long) inTitle.cardinality() + inText.cardinality());
    }

    private static List<CorpusRecipe> read(Path file, List<Integer> rows) throws IOException {
        Map<Integer, String> wanted = new HashMap<>();
        rows.forEach(row -> wanted.put(row, ""));
        int last = rows.isEmpty() ? -1 : Collections.max(rows);
        try (BufferedReader lines = Files.newBufferedReader(file)) {
            for (int row = 0; row <= last; row++) {
                wanted.replace(row, lines.readLine());
            }
        }
        return rows.stream()
                .map(wanted::get)
                .map(line -> ParallelRows.parse(line, CorpusRecipe.class))
                .toList();
    }
}
