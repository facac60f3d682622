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
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The first pass: every format becomes one shape, and what cannot is written down with the reason. */
public final class UnifyPass {
    /** The files of a corpus that this pass writes whole. */
    public static final List<String> FINISHED_FILES =
            List.of(CorpusFiles.REJECTED, CorpusFiles.SKIPPED, CorpusFiles.LEFT_OUT, CorpusFiles.BACKGROUND);

    private final CollectionReader reader;

    public UnifyPass(CollectionReader reader) {
        this.reader = reader;
    }

    public record Counts(long recipes, long rejected, long articles, long skipped, long leftOut) {}

    /** Writes the recipes to {@code unified}, and {@link #FINISHED_FILES} to {@code folder}. */
    public Counts run(List<RecipeCollection> collections, Path unified, Path folder, Progress progress)
            throws IOException {
        try (Output output = new Output(unified, folder, progress)) {
            for (RecipeCollection collection : collections) {
                reader.read(collection.path(), output.sinkFor(collection));
            }
            return output.counts();
        }
    }

    private static final class Output implements Closeable {
        private final RecipeIds ids = new RecipeIds();
        private final Set<Long> articlesSeen = new HashSet<>();
        private final JsonLines.Writer<UnifiedRecipe> recipes;
        private final JsonLines.Writer<Rejected> rejects;
        private final JsonLines.Writer<Skipped> skips;
        private final JsonLines.Writer<BackgroundArticle> articles;
        private final JsonLines.Writer<LeftOut> leftOut;
        private final Progress progress;

        Output(Path unified, Path folder, Progress progress) {
            recipes = JsonLines.writer(unified);
            rejects = JsonLines.writer(folder.resolve(CorpusFiles.REJECTED));
            skips = JsonLines.writer(folder.resolve(CorpusFiles.SKIPPED));
            articles = JsonLines.writer(folder.resolve(CorpusFiles.BACKGROUND));
            leftOut = JsonLines.writer(folder.resolve(CorpusFiles.LEFT_OUT));
            this.progress = progress;
        }

        ReadSink sinkFor(RecipeCollection collection) {
            return new ReadSink() {
                @Override
                public void recipe(ReadRecipe recipe) {
                    add(recipe, source(recipe.origin(), collection));
                    report();
                }

                @Override
                public void article(Article article) {
                    add(article, source(article.origin(), collection));
                    report();
                }

                @Override
                public void rejected(Rejected rejected) {
                    rejects.write(rejected);
                    report();
                }

                @Override
                public void skipped(Skipped skipped) {
                    skips.write(skipped);
                    report();
                }

                @Override
                public void leftOut(LeftOut part) {
                    leftOut.write(part);
                }
            };
        }

        private void add(ReadRecipe recipe, CorpusRecipe.Source source) {
            if (recipes.count() == Deduplicator.MAX_ROWS) {
                reject(recipe, "A corpus holds at most " + Deduplicator.MAX_ROWS + " recipes");
            } else {
                recipes.write(new UnifiedRecipe(
                        ids.next(recipe),
                        recipe.title(),
                        recipe.ingredients(),
                        recipe.steps(),
                        source,
                        recipe.servings(),
                        recipe.tags(),
                        recipe.details(),
                        recipe.correction()));
            }
        }

        /** Categories overlap, so one article can arrive twice. */
        private void add(Article article, CorpusRecipe.Source source) {
            if (articlesSeen.add(Hashing.xxh3_64().hashCharsToLong(article.title() + '\n' + article.text()))) {
                articles.write(new BackgroundArticle(
                        article.title(), article.text(), article.categories(), source, article.questions()));
            }
        }

        private void reject(ReadRecipe recipe, String reason) {
            rejects.write(new Rejected(recipe.origin().file(), recipe.origin().place(), reason));
        }

        private void report() {
            progress.reached(recipes.count() + rejects.count() + articles.count());
        }

        Counts counts() {
            return new Counts(recipes.count(), rejects.count(), articles.count(), skips.count(), leftOut.count());
        }

        @Override
        public void close() {
            try (recipes;
                    rejects;
                    skips;
                    leftOut) {
                articles.close();
            }
        }
    }

    private static CorpusRecipe.Source source(RecipeOrigin origin, RecipeCollection collection) {
        return new CorpusRecipe.Source(
                origin.file(),
                origin.place(),
                origin.format().id(),
                origin.url(),
                origin.license() != null ? origin.license() : collection.license(),
                origin.attribution() != null ? origin.attribution() : collection.attribution());
    }
}
