package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.tagging.DietTagger;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** The second pass: every recipe gets its diet, its allergens and the evidence for them. */
public final class TagPass {
    /** Opens the line of a recipe that the first pass took from an earlier corpus. */
    static final byte ALREADY_TAGGED = ' ';

    private final RecipeTagger tagger;

    public TagPass(Lexicon lexicon) {
        this.tagger = new RecipeTagger(DietTagger.forMany(lexicon));
    }

    public void run(Path unified, Path tagged, Progress progress) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(tagged), 1 << 16)) {
            ParallelRows.mapLines(unified, this::tagged, (row, line) -> {
                out.write(line);
                progress.reached(row + 1L);
            });
        }
    }

    private byte[] tagged(byte[] line) {
        return line[0] == ALREADY_TAGGED
                ? Arrays.copyOfRange(line, 1, line.length)
                : JsonLines.encode(JsonLines.decode(line, UnifiedRecipe.class).tagged(tagger));
    }
}
