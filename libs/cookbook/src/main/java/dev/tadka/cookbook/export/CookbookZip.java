package dev.tadka.cookbook.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** A cookbook as Nextcloud keeps one and Mealie imports it: a folder for each recipe, with a {@code recipe.json}. */
public final class CookbookZip {
    /** Ingest reads no more entries of one archive. */
    public static final int MOST_RECIPES = 200_000;

    private static final int LONGEST_FOLDER = 50;

    private CookbookZip() {}

    /** After a failure the archive is left without its end, so that no app takes it for whole. */
    public static void write(Stream<SchemaOrgRecipe> recipes, OutputStream out) throws IOException {
        var zip = new ZipOutputStream(out);
        Set<String> taken = new HashSet<>();
        Map<String, Integer> copies = new HashMap<>();
        for (Iterator<SchemaOrgRecipe> each = recipes.iterator(); each.hasNext(); ) {
            SchemaOrgRecipe recipe = each.next();
            String title = recipe.lines().title();
            String stem = folderOf(title);
            int copy = 1;
            // Mealie keeps only one of the recipes whose names have the same letters.
            while (!taken.add(copy == 1 ? stem : stem + "-" + copy)) {
                copy = copies.merge(stem, 2, (last, _) -> last + 1);
            }
            zip.putNextEntry(new ZipEntry((copy == 1 ? stem : stem + "-" + copy) + "/recipe.json"));
            zip.write(recipe.json(copy == 1 ? title : title + " (" + copy + ")")
                    .toPrettyString()
                    .getBytes(UTF_8));
        }
        zip.close();
    }

    /** Letters and digits alone, so that no title leads out of the archive or names a hidden folder. */
    public static String folderOf(String title) {
        String words = Normalizer.normalize(title, Normalizer.Form.NFKD)
                .replaceAll("[\\u0300-\\u036f]", "")
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{M}\\p{Nd}]+", " ")
                .strip();
        int end = words.offsetByCodePoints(0, Math.min(LONGEST_FOLDER, words.codePointCount(0, words.length())));
        return words.isEmpty() ? "recipe" : words.substring(0, end).strip().replace(' ', '-');
    }
}
