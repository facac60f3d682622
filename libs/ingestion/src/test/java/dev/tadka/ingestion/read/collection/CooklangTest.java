package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CooklangTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    @Test
    void readsSectionsNotesReferencesAndOldMetadata() throws IOException {
        ReadRecipe pasta = files.recipe("Green-Pasta.cook", """
                >> servings: 2
                >> source: https://example.org/pasta

                = Pasta
                > Best in summer.
                Boil @pasta{=200%g} with @salt in a #large pot{} for ~{9%minutes}. [- or @rice -]

                == Sauce ==
                Toss with @./Sauces/Green pesto{2%tbsp}, more @salt and @?anchovies{}.
                """);

        assertThat(pasta.title()).isEqualTo("Green Pasta");
        assertThat(pasta.ingredients())
                .containsExactly("200 g pasta", "salt", "2 tbsp Green pesto", "anchovies, optional");
        assertThat(pasta.steps())
                .containsExactly(
                        "Boil pasta with salt in a large pot for 9 minutes.",
                        "Toss with Green pesto, more salt and anchovies.");
        assertThat(pasta.servings()).isEqualTo("2");
        assertThat(pasta.origin().url()).isEqualTo("https://example.org/pasta");
    }
}
