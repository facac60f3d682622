package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.RecipeOrigin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WikiTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    private static final String RECIPE = "==Ingredients==\n* 1 leek\n==Procedure==\n# Boil it.";

    private static String page(String title, String text) {
        return "<page><title>" + title + "</title><revision><text>" + text + "</text></revision></page>\n";
    }

    private static String export(String site, String... pages) {
        return "<mediawiki><siteinfo><sitename>" + site
                + "</sitename><base>https://wiki.example.org/wiki/Home</base></siteinfo>\n" + String.join("", pages)
                + "</mediawiki>";
    }

    @Test
    void creditsWikibooks() throws IOException {
        assertThat(files.recipe("a.xml", Scratch.fixture("soup.xml")).origin())
                .isEqualTo(new RecipeOrigin(
                        "a.xml",
                        "page 1",
                        Format.MEDIAWIKI_XML,
                        "https://en.wikibooks.org/wiki/Cookbook:Cr%C3%A8me_de_c%C3%A9leri",
                        "CC BY-SA 4.0",
                        "Wikibooks contributors"));
    }

    @Test
    void accountsForEveryPage() throws IOException {
        CollectedRecipes found = files.read(
                "a.xml",
                export(
                        "Our wiki",
                        page("Salt & leek", RECIPE),
                        page("Leeks", "#REDIRECT [[Salt & leek]]"),
                        page("Category:Soups", RECIPE),
                        page("Stub", "{{recipe}}"),
                        page("Deep", "{{".repeat(100)),
                        page("Unclosed", RECIPE).replace("</page>", ""),
                        page("Last", RECIPE)));

        assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("Salt & leek", "Unclosed", "Last");
        assertThat(found.recipes().getFirst().origin().license()).isNull();
        assertThat(found.rejected()).extracting(Rejected::place).containsExactly("page 4", "page 5");
        assertThat(found.skipped()).extracting(Skipped::place).containsExactly("page 2", "page 3");
    }

    @Test
    void keepsFoodArticlesOfWikipediaAsBackgroundEvenWithAnIngredientsSection() throws IOException {
        CollectedRecipes found = files.read(
                "a.xml",
                export(
                        "Wikipedia",
                        page("Tarka", """
                        {{Infobox food|main_ingredient=Oil}}
                        '''Tarka''' ({{IPA|x}}) is a way of [[frying|cooking]] whole spices in hot oil.&lt;ref&gt;A book&lt;/ref&gt;
                        ==Ingredients==
                        * 1 tsp cumin
                        The spices differ from one region to the next.
                        ==References==
                        None of this should be kept.
                        [[Category:Cooking techniques]]"""),
                        page(
                                "Tram",
                                "A tram is a rail vehicle that runs on tracks laid in the streets of a town or a city, and draws its power from a wire.")));

        assertThat(found.recipes()).isEmpty();
        assertThat(found.articles()).singleElement().satisfies(article -> {
            assertThat(article.text())
                    .isEqualTo(
                            "Tarka is a way of cooking whole spices in hot oil.\n\nThe spices differ from one region to the next.");
            assertThat(article.categories()).containsExactly("Cooking techniques");
        });
    }

    @Test
    void writesOutTheTemplatesThatCarryWordsAndNumbers() throws IOException {
        ReadRecipe stew = files.recipe("stew.wikitext", """
                {{Recipe|servings=2|ingredients=
                * {{frac|1|1|2}} cups {{lang|it|farro}}{{citation needed|date=May}}
                * {{convert|2|to|3|lb|kg}} {{Food link|mutton}}
                |directions=
                # Bake at {{convert|180|C|F}}, as [https://example.org this page] says.
                }}""");

        assertThat(stew.ingredients()).containsExactly("1 1/2 cups farro", "2 to 3 lb mutton");
        assertThat(stew.steps()).containsExactly("Bake at 180 °C, as this page says.");
    }

    @Test
    void refusesEntities() throws IOException {
        Path secret = Files.writeString(files.folder().resolve("secret"), "hidden");

        CollectedRecipes found = files.read(
                "a.xml",
                "<!DOCTYPE m [<!ENTITY x SYSTEM \"" + secret.toUri() + "\">]>" + export("Wiki", page("&x;", RECIPE)));

        assertThat(found.recipes()).isEmpty();
        assertThat(found.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains("entities");
    }

    @Test
    void reportsAPageThatIsTooLongAndAnExportThatIsCutShort() throws IOException {
        Scratch small = new Scratch(files.folder(), new ReadLimits(1 << 20, 1 << 20, 1 << 28, 1000, 64, 4, 100, 200));
        String text = export("Wiki", page("Long", "x".repeat(90_000)), page("Two", RECIPE), page("Cut", RECIPE));

        CollectedRecipes found = small.read("a.xml", text.substring(0, text.length() - 40));

        assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("Two");
        assertThat(found.rejected()).extracting(Rejected::place).containsExactly("page 1", "page 3");
    }
}
