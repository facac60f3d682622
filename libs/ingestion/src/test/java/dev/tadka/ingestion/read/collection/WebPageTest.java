package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WebPageTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    @Test
    void creditsThePageAndItsAuthor() throws IOException {
        assertThat(files.recipe("a.html", Scratch.fixture("soup-linked-data.html"))
                        .origin()
                        .url())
                .isEqualTo("https://example.org/soup");
        assertThat(files.recipe("b.html", Scratch.fixture("soup-microdata.html"))
                        .origin()
                        .attribution())
                .isEqualTo("Test kitchen");
    }

    @Test
    void fallsBackOnMicrodataWhenTheScriptIsBroken() throws IOException {
        String page = Scratch.fixture("soup-microdata.html")
                .replace("<body>", "<body><script type=\"application/ld+json\">{\"@type\": \"Recipe\", </script>");

        assertThat(files.recipe("a.html", page).ingredients()).hasSize(3);
    }

    @Test
    void reportsABrokenScriptWhenThereIsNothingElse() throws IOException {
        CollectedRecipes found = files.read(
                "a.html", "<html><script type=\"application/ld+json\">{\"@type\": \"Recipe\", </script></html>");

        assertThat(found.rejected()).extracting(Rejected::place).containsExactly("JSON-LD script");
    }

    @Test
    void believesADeclaredEncodingOnlyWhenTheBytesAreNotUtf8() throws IOException {
        String page =
                "<html><meta charset=\"windows-1251\"><h1>Щи</h1><h2>Ингредиенты</h2><ul><li>капуста</li></ul></html>";

        for (Charset charset : List.of(Charset.forName("windows-1251"), StandardCharsets.UTF_8)) {
            assertThat(files.read("a.html", page.getBytes(charset)).recipes())
                    .extracting(ReadRecipe::title)
                    .containsExactly("Щи");
        }
    }

    @Test
    void skipsAPageWithoutARecipe() throws IOException {
        CollectedRecipes found = files.read("a.html", "<html><h1>About us</h1><ul><li>2 cooks</li></ul></html>");

        assertThat(found.recipes()).isEmpty();
        assertThat(found.skipped()).hasSize(1);
    }

    @Test
    void readsAPageThatWasSavedAsOneFile() throws IOException {
        ReadRecipe soup = files.recipe("saved", """
                From: <Saved by Blink>
                MIME-Version: 1.0
                Content-Type: multipart/related;
                \ttype="text/html";
                \tboundary="--Part--"

                ----Part--
                Content-Type: text/html
                Content-Transfer-Encoding: quoted-printable
                Content-Location: https://example.org/soup

                <html><h1 class=3D"a">Cr=C3=A8me</h1><h2>Ingredients</h2><ul><li>1 le=
                ek</li></ul></html>
                ----Part--
                Content-Type: text/css

                h2 { color: red }
                ----Part----
                """);

        assertThat(soup.title()).isEqualTo("Crème");
        assertThat(soup.ingredients()).containsExactly("1 leek");
        assertThat(soup.origin().url()).isEqualTo("https://example.org/soup");
    }

    @Test
    void readsAnArchivedPageInItsOwnCharsetAndRejectsOneThatBreaksOff() throws IOException {
        byte[] page = "<html><h1>Борщ</h1><h2>Ingredients</h2><ul><li>1 leek</li><li>2 eggs</li></ul></html>"
                .getBytes(Charset.forName("windows-1251"));
        String archive = """
                Content-Type: multipart/related; boundary=part

                --part
                Content-Type: text/html; charset="windows-1251"
                Content-Transfer-Encoding: BASE64

                %s
                --part--
                """.formatted(Base64.getEncoder().encodeToString(page));

        assertThat(files.recipe("whole.mht", archive).title()).isEqualTo("Борщ");
        CollectedRecipes cut = files.read("cut.mht", archive.substring(0, archive.length() - 40));
        assertThat(cut.recipes()).isEmpty();
        assertThat(cut.rejected()).singleElement().asString().contains("cut short");
    }

    @Test
    void takesTheMethodFromThePageWhenTheScriptHasNone() throws IOException {
        ReadRecipe soup = files.recipe("a.html", """
                <html><script type="application/ld+json">
                {"@type": "Recipe", "name": "Soup", "recipeIngredient": ["1 leek"]}</script>
                <h2>Ingredients</h2><ul><li>1 leek</li></ul><h2>Method</h2><ol><li>Boil it.</li></ol></html>""");

        assertThat(soup.steps()).containsExactly("Boil it.");
    }
}
