package dev.tadka.ingest.browse;

import dev.tadka.contract.http.Page;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.search.IndexCache;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.cookbook.search.WordMatches;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.lexicon.LexiconFolder;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.web.Paging;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Gatherers;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.ConcurrentLruCache;

/** Searches a corpus by the index that the gateway uses too. The first search of a corpus may have to build it. */
@Component
class RecipeSearch {
    private static final int MOST_OPEN = 4;
    private static final int DUPLICATES_AT_A_TIME = 2000;

    /** Lines that have been checked and can now be sent. */
    interface Lines {
        void copyTo(OutputStream out) throws IOException;
    }

    private record Key(StoredCorpus corpus, Lexicon lexicon) {}

    private final LexiconFolder lexicons;
    private final ConcurrentLruCache<Key, RecipeIndex> indexes;

    RecipeSearch(Install install, LexiconFolder lexicons) {
        var cache = new IndexCache(install.folders().cache());
        this.lexicons = lexicons;
        this.indexes = new ConcurrentLruCache<>(
                MOST_OPEN, key -> cache.open(key.corpus(), key.lexicon()).recipes());
    }

    Page<CorpusRecipe> page(StoredCorpus corpus, RecipeFilter filter, Paging paging) {
        WordMatches matches = matches(corpus, filter);
        return paging.of(matches.from(paging.offset()).limit(paging.size()).toList(), matches.count());
    }

    Lines lines(StoredCorpus corpus, RecipeFilter filter, boolean withDuplicates) throws IOException {
        List<Path> duplicates = withDuplicates ? corpus.wholeParts(CorpusFiles.DUPLICATES) : List.of();
        List<Path> files = Stream.concat(corpus.wholeParts(CorpusFiles.RECIPES).stream(), duplicates.stream())
                .toList();
        if (filter.acceptsAll()) {
            return out -> {
                for (Path file : files) {
                    Files.copy(file, out);
                }
            };
        }
        WordMatches kept = matches(corpus, filter);
        return out -> {
            write(kept.inCorpusOrder(), out);
            writeDuplicates(duplicates, filter, out);
        };
    }

    /** Duplicates are not in the corpus's index, so a few at a time get one of their own. */
    private void writeDuplicates(List<Path> files, RecipeFilter filter, OutputStream out) throws IOException {
        try (Stream<CorpusRecipe> duplicates = JsonLines.read(files, CorpusRecipe.class)) {
            write(
                    duplicates
                            .gather(Gatherers.windowFixed(DUPLICATES_AT_A_TIME))
                            .flatMap(some -> filter.in(RecipeIndex.of(some, lexicons.current()))
                                    .inCorpusOrder()),
                    out);
        }
    }

    private WordMatches matches(StoredCorpus corpus, RecipeFilter filter) {
        return filter.in(indexes.get(new Key(corpus, lexicons.current())));
    }

    private static void write(Stream<CorpusRecipe> recipes, OutputStream out) throws IOException {
        for (Iterator<CorpusRecipe> each = recipes.iterator(); each.hasNext(); ) {
            out.write(JsonLines.encode(each.next()));
        }
    }
}
