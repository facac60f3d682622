package dev.tadka.ingestion.passes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.search.StoredCorpus;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EarlierCorpusTest {
    private static final String DAL =
            "{\"title\": \"Dal\", \"ingredients\": [\"1 cup lentils\", \"zarbit\"], \"rating\": 5}\n";
    private static final String NOTE = "{\"question\": \"Does dal keep?\", \"answer\": \"For three days.\"}\n";
    private static final List<String> RECORDS =
            List.of(DAL, DAL.replace("1 cup", "2 cups"), DAL.replace("zarbit", "ghee"), NOTE, "{torn}\n");
    private static final CollectionReader READER = new CollectionReader(ReadLimits.DEFAULTS);

    @TempDir
    Path scratch;

    @Test
    void whateverIsAddedOrRemovedTheCorpusIsWhatAFreshReadingGives() throws IOException {
        var random = new Random(1);
        Map<String, String> files = new TreeMap<>();
        StoredCorpus last = corpus(files, List.of(), false);
        for (int round = 0; round < 25; round++) {
            files.remove(random.nextInt(8) + ".jsonl");
            for (int added = 0; added < 2; added++) {
                files.put(
                        random.nextInt(8) + ".jsonl",
                        random.ints(3, 0, RECORDS.size()).mapToObj(RECORDS::get).collect(Collectors.joining()));
            }

            last = corpus(files, List.of(last), false);

            assertThat(last.hashes()).isEqualTo(corpus(files, List.of(), false).hashes());
        }
    }

    @Test
    void aFileThatItHasIsNotOpenedUnlessItIsDamaged() throws IOException {
        Map<String, String> files = Map.of("a.jsonl", DAL + DAL);
        StoredCorpus earlier = corpus(files, List.of(), false);

        assertThat(corpus(files, List.of(earlier), true).hashes()).isEqualTo(earlier.hashes());

        Files.writeString(earlier.folder().resolve(CorpusFiles.DUPLICATES), "");
        assertThat(corpus(files, List.of(earlier), false).hashes()).isEqualTo(earlier.hashes());
    }

    /** @param emptied whether the files are left empty, under the keys of their true content */
    private StoredCorpus corpus(Map<String, String> files, List<StoredCorpus> earlier, boolean emptied)
            throws IOException {
        Path sources = Files.createTempDirectory(scratch, "sources");
        Path work = Files.createTempDirectory(scratch, "work");
        Path corpus = Files.createTempDirectory(scratch, "corpus");
        Map<String, String> keys = new HashMap<>();
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(sources.resolve(file.getKey()), emptied ? "" : file.getValue());
            keys.put(file.getKey(), Sha256.of(file.toString()));
        }
        var collections = List.of(new RecipeCollection(sources, null, null, keys));
        new UnifyPass(READER)
                .run(
                        collections,
                        EarlierCorpus.bestOf(earlier, collections),
                        work.resolve("unified"),
                        work,
                        Progress.IGNORED);
        new TagPass(Lexicon.builtIn()).run(work.resolve("unified"), work.resolve("tagged"), Progress.IGNORED);
        new DeduplicatePass(0.85)
                .run(
                        work.resolve("tagged"),
                        corpus,
                        Progress.IGNORED,
                        repeats -> ReadFile.complete(work, repeats, corpus));
        for (String name : UnifyPass.FINISHED_FILES) {
            Files.copy(work.resolve(name), corpus.resolve(name));
        }
        Map<String, String> hashes = new HashMap<>();
        for (String name : corpus.toFile().list()) {
            hashes.put(name, Sha256.of(corpus.resolve(name)));
        }
        return new StoredCorpus("earlier", corpus, hashes);
    }
}
