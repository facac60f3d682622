package dev.tadka.ingestion.read;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import java.util.ArrayList;
import java.util.List;

/** A sink that keeps everything, for collections that fit in memory. */
public record CollectedRecipes(
        List<ReadRecipe> recipes,
        List<Article> articles,
        List<Rejected> rejected,
        List<Skipped> skipped,
        List<LeftOut> leftOut)
        implements ReadSink {

    public CollectedRecipes() {
        this(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
    }

    @Override
    public void recipe(ReadRecipe recipe) {
        recipes.add(recipe);
    }

    @Override
    public void article(Article article) {
        articles.add(article);
    }

    @Override
    public void rejected(Rejected record) {
        rejected.add(record);
    }

    @Override
    public void skipped(Skipped file) {
        skipped.add(file);
    }

    @Override
    public void leftOut(LeftOut part) {
        leftOut.add(part);
    }
}
