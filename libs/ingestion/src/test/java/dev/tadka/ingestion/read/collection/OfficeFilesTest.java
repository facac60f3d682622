package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The fixtures hold two recipes of our own, as pandoc, Chromium, openpyxl, xlwt, odfpy and PyArrow save them. */
class OfficeFilesTest {
    @TempDir
    Path folder;

    private static byte[] fixture(String name) throws IOException {
        try (InputStream in = Scratch.class.getResourceAsStream("/read/office/" + name)) {
            return in.readAllBytes();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "styles.docx,WORD",
        "bold.docx,WORD",
        "plain.docx,WORD",
        "two.odt,WORD",
        "two.rtf,WORD",
        "two.epub,EPUB",
        "tagged.pdf,PDF",
        "untagged.pdf,PDF",
        "table.xlsx,SPREADSHEET",
        "table.xls,SPREADSHEET",
        "table.ods,SPREADSHEET",
        "sheets.xlsx,SPREADSHEET",
        "two.parquet,PARQUET"
    })
    void bothRecipesAreReadAlsoFromAnArchiveAndUnderAnyName(String name, Format format) throws IOException {
        var files = new Scratch(folder);
        for (CollectedRecipes found :
                List.of(files.read(name, fixture(name)), files.read("download", Packed.gzip(fixture(name))))) {
            assertThat(found.rejected()).isEmpty();
            assertThat(found.recipes())
                    .extracting(
                            ReadRecipe::title,
                            ReadRecipe::ingredients,
                            ReadRecipe::steps,
                            ReadRecipe::servings,
                            recipe -> recipe.origin().format())
                    .containsExactly(
                            tuple(
                                    "Crème de céleri",
                                    List.of("1 celeriac, peeled", "½ litre milk", "salt"),
                                    List.of(
                                            "Sauté the celeriac slowly in a wide and heavy pan, stirring it now and then, until its edges begin to brown and it smells sweet.",
                                            "Add the milk and simmer until soft."),
                                    "4",
                                    format),
                            tuple(
                                    "Lemon rice",
                                    List.of("2 cups rice", "1 lemon"),
                                    List.of("Warm the rice.", "Squeeze the lemon over it."),
                                    "2",
                                    format));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"styles.docx", "table.xls", "two.epub", "two.parquet"})
    void oneThatIsCutShortIsRejected(String name) throws IOException {
        byte[] whole = fixture(name);

        CollectedRecipes found = new Scratch(folder).read(name, Arrays.copyOf(whole, whole.length / 2));

        assertThat(found.recipes()).isEmpty();
        assertThat(found.rejected()).singleElement().asString().containsPattern("damaged|cannot be read");
    }

    @Test
    void aScanSaysWhatItNeeds() throws IOException {
        assertThat(new Scratch(folder).read("scan.pdf", fixture("scan.pdf")).rejected())
                .singleElement()
                .asString()
                .contains("OCR");
    }

    @Test
    void aRowIsNamedByItsSheetAndItsNumber() throws IOException {
        assertThat(new Scratch(folder)
                        .read("table.xlsx", fixture("table.xlsx"))
                        .recipes()
                        .getLast()
                        .origin()
                        .place())
                .isEqualTo("sheet \"Dishes\", record 2");
    }

    @Test
    void aBoldLineAmongTheIngredientsHeadsAGroupAndIsNoTitle() throws IOException {
        String rtf =
                "{\\rtf1 {\\b Tart}\\par {\\b Ingredients}\\par {\\b Crust}\\par 1 cup flour\\par 50 g butter\\par {\\b Top}\\par 2 pears\\par 1 tbsp sugar\\par {\\b Method}\\par Bake it all.\\par}";

        assertThat(new Scratch(folder).recipe("tart.rtf", rtf).ingredients())
                .containsExactly("1 cup flour", "50 g butter", "2 pears", "1 tbsp sugar");
    }
}
