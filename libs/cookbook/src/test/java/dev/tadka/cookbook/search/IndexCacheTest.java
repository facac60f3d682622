package dev.tadka.cookbook.search;

import static dev.tadka.cookbook.search.Recipes.recipe;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.question.QuestionReader;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexCacheTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();

    @TempDir
    Path folder;

    @Test
    void buildsOnceAndThenNeedsNoRecipesFile() throws IOException {
        StoredCorpus corpus = corpus("Dal");
        open(corpus);
        Files.delete(corpus.folder().resolve("recipes.jsonl"));

        CorpusIndex index = open(corpus);

        assertThat(index.recipes().nearest("dal").map(CorpusRecipe::title)).containsExactly("Dal", "Rice");
        assertThat(index.articles().passages(new QuestionReader(LEXICON).read("what is tempering?"), 1))
                .extracting(article -> article.source().license())
                .containsExactly("CC0-1.0");
    }

    @Test
    void aCorpusThatIsCutBetweenLinesLeavesNoIndex() throws IOException {
        StoredCorpus corpus = corpus("Dal");
        Path file = corpus.folder().resolve("recipes.jsonl");
        Files.writeString(file, Files.readAllLines(file).getFirst() + "\n");

        assertThatThrownBy(() -> open(corpus)).isInstanceOf(DamagedCorpus.class).hasMessageContaining("recipes.jsonl");
        assertThat(indexes()).isEmpty();
    }

    @Test
    void anIndexWithOneChangedByteOrALostFileIsBuiltAgain() throws IOException {
        StoredCorpus corpus = corpus("Dal");
        open(corpus);
        byte[] whole = Files.readAllBytes(storedRecipes());
        byte[] changed = whole.clone();
        changed[changed.length / 2] ^= 1;
        Files.write(storedRecipes(), changed);

        assertThat(open(corpus).recipes().nearest("dal").map(CorpusRecipe::title))
                .containsExactly("Dal", "Rice");
        assertThat(Files.readAllBytes(storedRecipes())).isNotEqualTo(changed);

        Files.delete(storedRecipes());
        assertThat(open(corpus).recipes().nearest("dal").map(CorpusRecipe::title))
                .containsExactly("Dal", "Rice");
    }

    @Test
    void anotherLexiconGetsAnotherIndex() throws IOException {
        StoredCorpus corpus = corpus("Dal");
        Path words = Files.createDirectory(folder.resolve("lexicon"));
        Files.writeString(words.resolve("ours.txt"), "[also]\neggplant = zarbit\n");

        open(corpus);
        new IndexCache(folder).open(corpus, Lexicon.withUserFiles(words));

        assertThat(indexes()).hasSize(2);
    }

    @Test
    void prunesTheLongestUnusedAndWhatACrashLeftThoughAnOpenOneStillAnswers() throws IOException {
        CorpusIndex first = open(corpus("Dal"));
        Path oldest = indexes().getFirst();
        Path draft = Files.createDirectory(Path.of(oldest + ".draft-crashed"));
        Files.setLastModifiedTime(oldest, FileTime.fromMillis(0));
        Files.setLastModifiedTime(draft, FileTime.fromMillis(0));

        for (int number = 0; number < 6; number++) {
            open(corpus("Soup " + number));
        }

        assertThat(indexes()).hasSize(6).doesNotContain(oldest, draft);
        assertThat(first.recipes().nearest("dal").map(CorpusRecipe::title)).startsWith("Dal");
    }

    @Test
    void processesAndThreadsThatOpenAtOnceShareOneIndex() throws Exception {
        StoredCorpus corpus = corpus("Dal");
        var others = new ArrayList<Process>();
        for (int number = 0; number < 2; number++) {
            others.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Opener.class.getName(),
                            folder.toString(),
                            corpus.folder().toString())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve(number + ".log").toFile())
                    .start());
        }
        try {
            for (int number = 0; number < 2; number++) {
                // Each says that it is ready and then waits for its input to end, so that all start together.
                while (others.get(number).isAlive()
                        && !Files.readString(folder.resolve(number + ".log")).contains("ready")) {
                    Thread.sleep(20);
                }
            }
            for (Process other : others) {
                other.getOutputStream().close();
            }
            assertThat(IntStream.range(0, 4)
                            .parallel()
                            .map(_ -> open(corpus).recipes().size()))
                    .containsOnly(2);
            for (Process other : others) {
                assertThat(other.waitFor()).isEqualTo(Opener.BASE + 2);
            }
        } finally {
            others.forEach(Process::destroyForcibly);
        }
        assertThat(indexes()).hasSize(1);
    }

    /** Exits with the number of recipes that it found, above a base that no failure gives. */
    static final class Opener {
        static final int BASE = 40;

        public static void main(String[] arguments) throws IOException {
            StoredCorpus corpus = stored(Path.of(arguments[1]));
            TermReader.of(Lexicon.builtIn());
            System.out.println("ready");
            System.in.readAllBytes();
            System.exit(BASE
                    + new IndexCache(Path.of(arguments[0]))
                            .open(corpus, Lexicon.builtIn())
                            .recipes()
                            .size());
        }

        private Opener() {}
    }

    private CorpusIndex open(StoredCorpus corpus) {
        return new IndexCache(folder).open(corpus, LEXICON);
    }

    private List<Path> indexes() throws IOException {
        try (Stream<Path> children = Files.list(folder.resolve("search"))) {
            return children.filter(Files::isDirectory)
                    .sorted(Comparator.naturalOrder())
                    .toList();
        }
    }

    private Path storedRecipes() throws IOException {
        return indexes().getFirst().resolve("recipes/_0.fdt");
    }

    private StoredCorpus corpus(String title) throws IOException {
        Path files = Files.createTempDirectory(folder, "corpus");
        JsonLines.writeAll(
                files.resolve("recipes.jsonl"),
                List.of(recipe("Rice", "vegan", "1 cup rice"), recipe(title, "vegan", "1 cup lentils")));
        JsonLines.writeAll(
                files.resolve("background.jsonl"),
                List.of(new BackgroundArticle(
                        "Tempering", "Tempering is frying spices.", List.of(), Recipes.SOURCE, List.of())));
        return stored(files);
    }

    private static StoredCorpus stored(Path files) throws IOException {
        String recipes = hash(files.resolve("recipes.jsonl"));
        return new StoredCorpus(
                recipes,
                files,
                Map.of("recipes.jsonl", recipes, "background.jsonl", hash(files.resolve("background.jsonl"))));
    }

    private static String hash(Path file) throws IOException {
        return HexFormat.of().formatHex(Sha256.digest().digest(Files.readAllBytes(file)));
    }
}
