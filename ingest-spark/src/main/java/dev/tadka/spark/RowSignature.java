package dev.tadka.spark;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.passes.ByteLines;
import dev.tadka.ingestion.passes.RecipeIds;
import dev.tadka.ingestion.passes.TaggedRecipe;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import scala.Tuple2;

/**
 * All that de-duplication needs of a recipe.
 *
 * @param words with a line feed between two, which travels in a fraction of a list's time
 * @param buckets one for each band; only rows that share one are compared
 */
@SuppressWarnings("ArrayRecordComponent") // It is never compared.
record RowSignature(long content, long rank, String group, String words, long[] buckets) implements Serializable {
    List<String> wordList() {
        return List.of(words.split("\n", -1));
    }

    static List<Tuple2<Long, RowSignature>> ofSplit(int split, Path tagged, double similarity) throws IOException {
        var rows = new ArrayList<RowSignature>();
        int[][] keys;
        try (var signer = new Deduplicator(similarity, Path.of(System.getProperty("java.io.tmpdir")));
                var lines = new ByteLines(tagged)) {
            for (byte[] line = lines.next(); line != null; line = lines.next()) {
                TaggedRecipe recipe = JsonLines.decode(line, TaggedRecipe.class);
                List<String> words = recipe.words();
                signer.add(words, 0, 0);
                rows.add(new RowSignature(
                        RecipeIds.contentHash(recipe.id()),
                        recipe.rank(),
                        recipe.group(),
                        String.join("\n", words),
                        new long[0]));
            }
            keys = signer.bandKeys();
        }
        return IntStream.range(0, rows.size())
                .mapToObj(place ->
                        new Tuple2<>(BySplit.row(split, place), rows.get(place).in(keys[place])))
                .toList();
    }

    private RowSignature in(int[] keys) {
        long[] inBands = new long[keys.length];
        Arrays.setAll(
                inBands,
                band -> ((31L * group.hashCode() + band) << Integer.SIZE) | Integer.toUnsignedLong(keys[band]));
        return new RowSignature(content, rank, group, words, inBands);
    }
}
