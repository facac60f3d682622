package dev.tadka.ingestion.passes;

import com.dynatrace.hash4j.hashing.Hashing;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.read.Article;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.ReadSink;
import dev.tadka.ingestion.read.RecipeOrigin;
import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the first pass writes: the recipes with their ids, and the lists of all that is no recipe. For one thread. */
public final class UnifiedRows implements Closeable {
    private final RecipeIds ids = new RecipeIds();
    private final Set<Long> articlesSeen = new HashSet<>();
    private final OutputStream recipes;
    private final JsonLines.Writer<Rejected> rejects;
    private final JsonLines.Writer<Skipped> skips;
    private final JsonLines.Writer<BackgroundArticle> articles;
    private final JsonLines.Writer<LeftOut> leftOut;
    private final Progress progress;
    private long recipeCount;
    private long dropped;

    /** Writes the recipes to {@code unified}, and {@link UnifyPass#FINISHED_FILES} to {@code folder}. */
    public UnifiedRows(Path unified, Path folder, Progress progress) throws IOException {
        recipes = new BufferedOutputStream(Files.newOutputStream(unified), 1 << 16);
        rejects = JsonLines.writer(folder.resolve(CorpusFiles.REJECTED));
        skips = JsonLines.writer(folder.resolve(CorpusFiles.SKIPPED));
        articles = JsonLines.writer(folder.resolve(CorpusFiles.BACKGROUND));
        leftOut = JsonLines.writer(folder.resolve(CorpusFiles.LEFT_OUT));
        this.progress = progress;
    }

    /** The licence and the credit are for what states none of its own. */
    public ReadSink sink(@Nullable String license, @Nullable String attribution) {
        return new ReadSink() {
            @Override
            public void recipe(ReadRecipe recipe) {
                add(recipe, source(recipe.origin()));
            }

            @Override
            public void article(Article article) {
                add(new BackgroundArticle(
                        article.title(),
                        article.text(),
                        article.categories(),
                        source(article.origin()),
                        article.questions()));
            }

            @Override
            public void rejected(Rejected rejected) {
                add(rejected);
            }

            @Override
            public void skipped(Skipped skipped) {
                add(skipped);
            }

            @Override
            public void leftOut(LeftOut part) {
                add(part);
            }

            private CorpusRecipe.Source source(RecipeOrigin origin) {
                return new CorpusRecipe.Source(
                        origin.file(),
                        origin.place(),
                        origin.format().id(),
                        origin.url(),
                        origin.license() != null ? origin.license() : license,
                        origin.attribution() != null ? origin.attribution() : attribution);
            }
        };
    }

    private void add(ReadRecipe recipe, CorpusRecipe.Source source) {
        if (recipeCount == Deduplicator.MAX_ROWS) {
            dropped++;
            add(new Rejected(
                    recipe.origin().file(),
                    recipe.origin().place(),
                    "One machine takes at most " + Deduplicator.MAX_ROWS + " recipes"));
        } else {
            write(JsonLines.encode(new UnifiedRecipe(
                    ids.next(recipe),
                    recipe.title(),
                    recipe.ingredients(),
                    recipe.steps(),
                    source,
                    recipe.servings(),
                    recipe.tags(),
                    recipe.details(),
                    recipe.correction())));
        }
    }

    /** Categories overlap, so one article can arrive twice. */
    public void add(BackgroundArticle article) {
        if (articlesSeen.add(Hashing.xxh3_64().hashCharsToLong(article.title() + '\n' + article.text()))) {
            articles.write(article);
        } else {
            dropped++;
        }
        report();
    }

    public void add(Rejected rejected) {
        rejects.write(rejected);
        report();
    }

    public void add(Skipped skipped) {
        skips.write(skipped);
        report();
    }

    public void add(LeftOut part) {
        leftOut.write(part);
    }

    boolean hasRoomFor(long more) {
        return recipeCount + more <= Deduplicator.MAX_ROWS;
    }

    /** It may now be an earlier or a later copy than it was. */
    void addTagged(byte[] line) throws IOException {
        recipes.write(TagPass.ALREADY_TAGGED);
        write(TaggedRecipe.withId(line, ids.next(RecipeIds.contentHash(TaggedRecipe.idOf(line)))));
    }

    /** How many records were not written because of what came before them. */
    long dropped() {
        return dropped;
    }

    public UnifyPass.Counts counts() {
        return new UnifyPass.Counts(recipeCount, rejects.count(), articles.count(), skips.count(), leftOut.count());
    }

    @Override
    public void close() throws IOException {
        try (recipes;
                rejects;
                skips;
                leftOut) {
            articles.close();
        }
    }

    private void write(byte[] line) {
        try {
            recipes.write(line);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        recipeCount++;
        report();
    }

    private void report() {
        progress.reached(recipeCount + rejects.count() + articles.count());
    }
}
