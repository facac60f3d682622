package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.diet.lexicon.Lexicon;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** The second pass: every recipe gets its diet, its allergens and the evidence for them. */
public final class TagPass {
    private final RecipeTagger tagger;

    public TagPass(Lexicon lexicon) {
        this.tagger = new RecipeTagger(lexicon);
    }

    public void run(Path unified, Path tagged, Progress progress) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(tagged), 1 << 16)) {
            ParallelRows.map(
                    unified, UnifiedRecipe.class, recipe -> JsonLines.encode(recipe.tagged(tagger)), (row, line) -> {
                        out.write(line);
                        progress.reached(row + 1L);
                    });
        }
    }
}
