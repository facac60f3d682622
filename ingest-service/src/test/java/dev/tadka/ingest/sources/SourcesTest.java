package dev.tadka.ingest.sources;

import static dev.tadka.ingest.Ingest.DAL;
import static dev.tadka.ingest.Ingest.LIBRARY;
import static dev.tadka.ingest.Ingest.ROOT;
import static dev.tadka.ingest.Ingest.api;
import static dev.tadka.ingest.Ingest.askFor;
import static dev.tadka.ingest.Ingest.corpusFrom;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static dev.tadka.ingest.Ingest.route;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class SourcesTest {
    private static final String WIKI_RECIPE =
            "== Ingredients ==\n* 1 cup rice\n* salt\n== Procedure ==\n# Boil the rice.\n";

    @Test
    void readsAServerFolderAgainWhenItsFilesChange() throws IOException {
        Path folder = Files.createDirectories(ROOT.resolve("changing"));
        Map<String, String> source = Map.of("path", folder.toString());
        Files.writeString(folder.resolve("a.jsonl"), recipe("Server dal", DAL));

        JsonNode first = corpusFrom(source);
        JsonNode unchanged = corpusFrom(source);
        Files.writeString(folder.resolve("b.jsonl"), recipe("Server rice", "rice;salt"));
        JsonNode changed = corpusFrom(source);

        assertThat(each(List.of(first, unchanged, changed), "/reused")).containsExactly("false", "true", "false");
        assertThat(each(recipes(changed, ""), "/source/file")).containsExactly("a.jsonl", "b.jsonl");
    }

    @Test
    void readsNothingOutsideItsRoots(@TempDir Path outside) throws IOException {
        Path secret = Files.writeString(outside.resolve("private.jsonl"), recipe("Private dal", DAL));
        Path folder = Files.createDirectories(ROOT.resolve("linked"));
        Files.writeString(folder.resolve("public.jsonl"), recipe("Public rice", "rice;salt"));
        Path link = Files.createSymbolicLink(folder.resolve("link.jsonl"), secret);
        Files.createSymbolicLink(folder.resolve("elsewhere"), outside);

        for (Path path : List.of(secret, link, ROOT.resolve(ROOT.relativize(secret)), ROOT.resolve("absent"))) {
            assertThat(askFor(Map.of("path", path.toString())).problem(400)).startsWith("sources[0].path: must be");
        }
        assertThat(each(recipes(corpusFrom(Map.of("path", folder.toString())), ""), "/title"))
                .containsExactly("Public rice");
    }

    @Test
    void fetchesACategoryOnceUntilAFreshCopyIsAskedFor() {
        LIBRARY.addPage("Rice recipes", "Cookbook:Boiled Rice", WIKI_RECIPE);
        JsonNode first = corpusFrom(Map.of("wikibooks", "Rice recipes"));
        LIBRARY.addPage("Rice recipes", "Cookbook:Lemon Rice", WIKI_RECIPE.replace("salt", "2 lemons, juiced"));
        int requests = LIBRARY.requests().size();

        assertThat(corpusFrom(Map.of("wikibooks", "Rice recipes")).path("id")).isEqualTo(first.path("id"));
        assertThat(LIBRARY.requests()).hasSize(requests);

        List<JsonNode> fresh = recipes(corpusFrom(Map.of("wikibooks", "Rice recipes", "refresh", true)), "");
        assertThat(each(fresh, "/title")).containsExactly("Boiled Rice", "Lemon Rice");
        assertThat(each(fresh, "/source/license")).allMatch(license -> license.contains("BY-SA"));
    }

    @Test
    void keepsArticlesAsBackgroundAndBooksAsRecipes() {
        LIBRARY.addPage("Pulses", "Dal", "'''Dal''' is a dish of dried, split [[pulse]]s. ".repeat(20));
        LIBRARY.addFile("/mirror/cache/epub/99/pg99.txt", """
                The Project Gutenberg eBook of A Small Kitchen

                Title: A Small Kitchen

                *** START OF THE PROJECT GUTENBERG EBOOK A SMALL KITCHEN ***



                RICE PUDDING.

                Take half a pound of rice, a quart of milk, two eggs and two ounces of
                sugar. Boil the rice in the milk, stir in the eggs and sugar, and bake
                for one hour.



                ONION SOUP.

                Slice six onions and fry them in two ounces of butter. Add a quart of
                water and a spoonful of salt, and boil for half an hour.

                *** END OF THE PROJECT GUTENBERG EBOOK A SMALL KITCHEN ***
                """);

        JsonNode corpus = corpusFrom(
                Map.of("wikipedia", "Pulses"), Map.of("wikipedia", "Pulses", "depth", 1), Map.of("gutenberg", 99));

        assertThat(each(recipes(corpus, ""), "/source/format")).containsExactly("gutenberg", "gutenberg");
        assertThat(each(api().get(route(corpus, "/background")).expect(200).path("items"), "/title"))
                .containsExactly("Dal");
    }

    @Test
    void failsWithTheReasonWhenABookCannotBeHad() {
        assertThat(api().awaitJob(askFor(Map.of("gutenberg", 404)))
                        .path("error")
                        .asString())
                .endsWith("has no plain text of book 404.");
    }

    @Test
    void readsAFolderWhoseNamesAreNotUtf8() throws IOException {
        Path folder = Files.createDirectories(ROOT.resolve("old-disk"));
        Files.writeString(Path.of(URI.create(folder.toUri() + "cr%E8me.md")), "Ingredients:\n- 1 cup cream\n");
        Files.writeString(folder.resolve("Icon\r"), "");

        JsonNode corpus = corpusFrom(Map.of("path", folder.toString()));

        assertThat(each(recipes(corpus, ""), "/title")).containsExactly("Crème");
        assertThat(corpus.path("rejected").asInt()).isZero();
    }
}
