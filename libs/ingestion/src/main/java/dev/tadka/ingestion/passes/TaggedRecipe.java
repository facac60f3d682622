package dev.tadka.ingestion.passes;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.ingestion.dedup.RecipeWords;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The fields of a {@link CorpusRecipe} that de-duplication needs. The parser skips the rest unread. */
@JsonIgnoreProperties(ignoreUnknown = true)
public record TaggedRecipe(
        String id,
        String title,
        List<String> ingredients,
        List<String> steps,
        String diet,
        List<String> allergens,
        List<String> unknown,
        @Nullable RecipeDetails details) {
    private static final int ID_STARTS = "{\"id\":\"".length();

    public List<String> words() {
        return RecipeWords.of(title, ingredients, steps);
    }

    /** Recipes merge only when this is equal: poha with peanuts is not poha without. */
    public String group() {
        return diet + new TreeSet<>(allergens);
    }

    /** A copy without steps ranks behind every copy that has them, and likewise one without notes. */
    public long rank() {
        boolean hasNotes = details != null && !details.notes().isEmpty();
        long rank = (RecipeIds.contentHash(id) >>> 2) | (hasNotes ? 0 : 1L << 62);
        return steps.isEmpty() ? rank : rank | Long.MIN_VALUE;
    }

    /** A line that we wrote opens with its id. */
    static String idOf(byte[] line) {
        int end = ID_STARTS;
        while (line[end] != '"') {
            end++;
        }
        return new String(line, ID_STARTS, end - ID_STARTS, UTF_8);
    }

    public static byte[] withId(byte[] line, String id) {
        String old = idOf(line);
        return old.equals(id)
                ? line
                : new String(line, UTF_8).replaceFirst(old, id).getBytes(UTF_8);
    }

    static byte[] asDuplicateOf(byte[] line, @Nullable String keptId) {
        return JsonLines.encode(JsonLines.decode(line, CorpusRecipe.class).asDuplicateOf(keptId));
    }
}
