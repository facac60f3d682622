package dev.tadka.ingestion.passes;

import com.dynatrace.hash4j.hashing.HashFunnel;
import com.dynatrace.hash4j.hashing.Hashing;
import dev.tadka.ingestion.read.ReadRecipe;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;

/**
 * Names a recipe by a hash of its text, so that it has the same id in every corpus. Word-for-word copies after the first
 * get {@code -2}, {@code -3} and so on.
 */
public final class RecipeIds {
    private static final int HASH_DIGITS = 16;
    private static final HashFunnel<String> LINE = (line, sink) -> sink.putString(line);

    private final Map<Long, Integer> copies = new HashMap<>();

    String next(ReadRecipe recipe) {
        long hash = Hashing.xxh3_64()
                .hashStream()
                .putString(recipe.title())
                .putOrderedIterable(recipe.ingredients(), LINE)
                .putOrderedIterable(recipe.steps(), LINE)
                .getAsLong();
        return next(hash);
    }

    String next(long hash) {
        return of(hash, copies.merge(hash, 1, Integer::sum));
    }

    /** Copies count from 1. */
    public static String of(long hash, int copy) {
        return HexFormat.of().toHexDigits(hash) + (copy == 1 ? "" : "-" + copy);
    }

    /** The same for all word-for-word copies. */
    public static long contentHash(String id) {
        return HexFormat.fromHexDigitsToLong(id, 0, HASH_DIGITS);
    }
}
