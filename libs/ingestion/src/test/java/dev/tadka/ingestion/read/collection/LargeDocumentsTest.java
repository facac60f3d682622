package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class LargeDocumentsTest {
    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    static Stream<Arguments> tooManyParts() {
        return Stream.of(
                Arguments.of("a.html", "<html>", "<p>b</p>"),
                Arguments.of("a.md", "# A\n", "- 1 egg\n"),
                Arguments.of("marks.md", "# A\n", "*a* b c "),
                Arguments.of("a.wiki", "== A ==\n", "* 1 egg\n"),
                Arguments.of("a.cook", "A\n", "@egg{}\n\n"),
                Arguments.of("a.yaml", "ingredients:\n", "- a\n- b\n"),
                Arguments.of("a.jsonl", "{\"a\": 1}\n{\"a\": [", "{},{},{},"));
    }

    @ParameterizedTest
    @MethodSource("tooManyParts")
    void refusesADocumentByWhatItWouldCostInMemory(String name, String opening, String part) throws IOException {
        assertThat(files.read(name, opening + part.repeat(1_500_000)).rejected())
                .last()
                .extracting(Rejected::reason)
                .asString()
                .contains("maxDocumentMemory");
    }

    @Test
    void countsTheElementsThatUnclosedTagsMultiply() throws IOException {
        String open = "<html><p><b><i><u><s><em><tt><big><small><strong><code>";

        assertThat(files.read("a.html", open + "<p>x".repeat(200_000)).rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains("maxDocumentMemory");
    }

    @Test
    void readsYamlOfManyMegabytes() throws IOException {
        String recipe =
                "- title: Dal\n  ingredients: [1 cup lentils]\n  steps: [" + "Stir it well. ".repeat(70) + "]\n";

        assertThat(files.read("a.yaml", recipe.repeat(5000)).recipes()).hasSize(5000);
    }

    @Test
    void readsAPageOfThousandsOfRecipes() throws IOException {
        String recipe = "<h2>Soup</h2><h3>Ingredients</h3><ul><li>1 leek</ul><h3>Method</h3><p>Boil it.";

        assertThat(files.read("a.html", "<html><meta name=author content=Us>" + recipe.repeat(4000))
                        .recipes())
                .hasSize(4000)
                .allMatch(soup -> "Us".equals(soup.origin().attribution()));
    }

    @Test
    void stopsInsideADocumentWhenInterrupted() throws IOException {
        Path file = Files.writeString(files.folder().resolve("a.md"), "# Soup\nIngredients\n- 1 leek\n\n".repeat(50));
        CollectedRecipes found = new CollectedRecipes(
                new ArrayList<>() {
                    @Override
                    public boolean add(ReadRecipe recipe) {
                        Thread.currentThread().interrupt();
                        return super.add(recipe);
                    }
                },
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>(),
                new ArrayList<>());

        assertThatThrownBy(() -> new CollectionReader(ReadLimits.DEFAULTS).read(file, found))
                .isInstanceOf(InterruptedIOException.class);

        assertThat(Thread.interrupted()).isTrue();
        assertThat(found.recipes()).hasSize(1);
        assertThat(found.rejected()).isEmpty();
    }
}
