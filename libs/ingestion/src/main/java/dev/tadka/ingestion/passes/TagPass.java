package dev.tadka.ingestion.passes;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** The second pass: every recipe gets its diet, its allergens and the evidence for them. */
public final class TagPass {
    private final DietTagger tagger;

    public TagPass(DietTagger tagger) {
        this.tagger = tagger;
    }

    public void run(Path unified, Path tagged, Progress progress) throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(tagged), 1 << 16)) {
            ParallelRows.map(unified, UnifiedRecipe.class, recipe -> JsonLines.encode(tag(recipe)), (row, line) -> {
                out.write(line);
                progress.reached(row + 1L);
            });
        }
    }

    private CorpusRecipe tag(UnifiedRecipe recipe) {
        List<String> details = recipe.details().lines();
        List<String> text =
                Stream.concat(recipe.steps().stream(), details.stream()).toList();
        DietTag tag = tagger.tag(recipe.title(), recipe.ingredients(), text);
        return new CorpusRecipe(
                recipe.id(),
                recipe.title(),
                recipe.ingredients(),
                recipe.steps(),
                diet(recipe, tag, details).wireName(),
                tag.allergens().stream().map(Allergen::wireName).toList(),
                null,
                recipe.source(),
                tag.evidence().stream()
                        .map(each -> new CorpusRecipe.Evidence(each.term(), each.line(), each.reason()))
                        .toList(),
                tag.unknownIngredients(),
                recipe.servings(),
                recipe.tags(),
                recipe.details());
    }

    /** Meat that only a note or the description names may be in the dish, or just in its story. */
    private Diet diet(UnifiedRecipe recipe, DietTag tag, List<String> details) {
        boolean fromDetails = tag.diet() == Diet.NON_VEGETARIAN
                && !details.isEmpty()
                && tagger.tag(recipe.title(), recipe.ingredients(), recipe.steps())
                                .diet()
                        != Diet.NON_VEGETARIAN;
        return fromDetails ? Diet.UNCERTAIN : tag.diet();
    }
}
