package dev.tadka.cookbook.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.LinesOfFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.apache.lucene.document.Document;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.FSDirectory;
import org.apache.lucene.store.NoLockFactory;

/** Writes the indexes of a corpus into a folder, reading its rows on several cores and holding few at a time. */
final class IndexWriting {
    static final String RECIPES = "recipes";
    static final String ARTICLES = "articles";

    private static final int BATCH = 64;
    private static final int WORKERS = Math.min(Runtime.getRuntime().availableProcessors(), 8) * 2;

    private IndexWriting() {}

    static void write(StoredCorpus corpus, TermReader reader, Path folder) throws IOException {
        corpus.requireWhole();
        write(
                corpus,
                CorpusParts.RECIPES,
                folder.resolve(RECIPES),
                json -> Stream.of(RecipeShelf.document(JsonLines.decode(json, CorpusRecipe.class), json, reader)));
        write(
                corpus,
                StoredCorpus.BACKGROUND,
                folder.resolve(ARTICLES),
                json -> ArticleIndex.documents(JsonLines.decode(json, BackgroundArticle.class), reader.lexicon()));
    }

    private static void write(
            StoredCorpus corpus, String file, Path folder, Function<byte[], Stream<Document>> documents)
            throws IOException {
        try (Directory directory = FSDirectory.open(folder, NoLockFactory.INSTANCE);
                Stream<String> lines = LinesOfFiles.of(
                                CorpusParts.of(file, corpus.hashes().keySet()).stream()
                                        .filter(corpus.hashes()::containsKey)
                                        .map(corpus.folder()::resolve)
                                        .toList())
                        .map(LinesOfFiles.Line::text)) {
            LuceneIndex.write(
                    directory,
                    lines.filter(line -> !line.isBlank())
                            .gather(Gatherers.windowFixed(BATCH))
                            .gather(Gatherers.mapConcurrent(
                                    WORKERS,
                                    batch -> batch.stream()
                                            .flatMap(line -> documents.apply(line.getBytes(UTF_8)))
                                            .toList()))
                            .flatMap(List::stream));
        }
    }
}
