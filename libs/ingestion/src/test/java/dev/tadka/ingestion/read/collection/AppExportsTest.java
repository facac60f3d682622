package dev.tadka.ingestion.read.collection;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What recipe applications and public datasets write. */
class AppExportsTest {
    @TempDir
    Path folder;

    private List<ReadRecipe> read(String name, String text) throws IOException {
        CollectedRecipes found = new Scratch(folder).read(name, text);
        assertThat(found.rejected()).isEmpty();
        return found.recipes();
    }

    @Test
    void masterCooksTextKeepsItsColumnsApartFromItsFacts() throws IOException {
        String one = """
                                     *  Exported from  MasterCook  *

                                               Lemon Rice

                Recipe By     : Our kitchen
                Serving Size  : 4     Preparation Time :0:25
                Categories    : Rice Dishes                     South Indian
                                Quick

                  Amount  Measure       Ingredient -- Preparation Method
                --------  ------------  --------------------------------
                  1 1/2           cups  rice -- cooked
                                        -- and cooled
                                        ***To finish***
                  1                     lemon

                Warm the rice in a wide
                pan.

                Squeeze the lemon over it.

                Description:
                  "Sharp and yellow."
                                    - - - - - - - - - - - - - - - - - - -

                Per Serving (excluding unknown items): 250 Calories.  Exchanges: 3 Grain;
                0 Lean Meat.

                NOTES : It keeps for a day.
                """;

        List<ReadRecipe> recipes = read("box.txt", one + "\n\n" + one.replace("Lemon Rice", "Lime Rice"));

        assertThat(recipes).extracting(ReadRecipe::title).containsExactly("Lemon Rice", "Lime Rice");
        ReadRecipe rice = recipes.getFirst();
        assertThat(rice.ingredients()).containsExactly("1 1/2 cups rice, cooked, and cooled", "1 lemon");
        assertThat(rice.steps()).containsExactly("Warm the rice in a wide pan.", "Squeeze the lemon over it.");
        assertThat(rice.servings()).isEqualTo("4");
        assertThat(rice.tags()).containsExactly("Rice Dishes", "South Indian", "Quick");
        assertThat(rice.details().description()).isEqualTo("Sharp and yellow.");
        assertThat(rice.details().notes()).containsExactly("It keeps for a day.");
        assertThat(rice.details().times()).singleElement().asString().contains("25 min");
    }

    @Test
    void masterCooksXmlIsReadThoughItIsNotWellFormed() throws IOException {
        assertThat(read("box.mx2", """
                <?xml version="1.0" standalone="yes" encoding="ISO-8859-1"?>
                <!DOCTYPE mx2 SYSTEM "mx2.dtd">
                <mx2 source="MasterCook"><RcpE name="Stew" author=""><Serv qty="6"/>
                <IngR name="1" cubes of beef" unit="pounds" qty="2"><IPrp>
                trimmed
                </IPrp></IngR><IngR name="Dumplings" code="S"></IngR><IngR name="flour" unit="cup" qty="1"></IngR>
                <DirS><DirT>Brown it.</DirT><DirT>Simmer it.</DirT></DirS></RcpE></mx2>
                """)).singleElement().satisfies(stew -> {
            assertThat(stew.ingredients()).containsExactly("2 pounds 1\" cubes of beef, trimmed", "1 cup flour");
            assertThat(stew.steps()).containsExactly("Brown it.", "Simmer it.");
            assertThat(stew.servings()).isEqualTo("6");
        });
    }

    @Test
    void copyMeThatsPageHoldsAWholeBox() throws IOException {
        String card = """
                <div class="recipe"><div id="name">%s</div><a id="original_link" href="https://example.org/a">a</a>
                <div id="servings">Servings: <a id="recipeYield">2</a></div>
                <ul id="recipeIngredients"><div class="recipeIngredient_subheader">Base</div><li class="recipeIngredient">%s</li></ul>
                <ol id="recipeInstructions"><li class="instruction">Stir.</li></ol>
                <div id="recipeNotes"><div class="recipeNote">Best cold.</div></div></div>
                """;

        assertThat(read(
                        "recipes.html",
                        "<html><body>" + card.formatted("Raita", "1 cup yogurt")
                                + card.formatted("Salad", "1 cucumber")))
                .extracting(
                        ReadRecipe::title,
                        ReadRecipe::ingredients,
                        ReadRecipe::servings,
                        recipe -> recipe.details().notes())
                .containsExactly(
                        tuple("Raita", List.of("1 cup yogurt"), "2", List.of("Best cold.")),
                        tuple("Salad", List.of("1 cucumber"), "2", List.of("Best cold.")));
    }

    @Test
    void tandoorListsIngredientsUnderItsSteps() throws IOException {
        assertThat(read("recipe.json", """
                {"name": "Khichdi", "servings": 3, "steps": [
                  {"name": "", "instruction": "Rinse the rice.\\nBoil it.", "ingredients": [
                    {"food": {"name": "rice"}, "unit": {"name": "cup"}, "amount": 1.5, "no_amount": false, "original_text": "1 cup millet"}]},
                  {"name": "", "instruction": "Stir in the ghee.", "ingredients": [
                    {"food": null, "note": "To finish", "is_header": true, "no_amount": true},
                    {"food": {"name": "ghee"}, "unit": {"name": "g"}, "amount": 1, "note": "melted", "no_amount": true}]}]}
                """)).singleElement().satisfies(khichdi -> {
            assertThat(khichdi.ingredients()).containsExactly("1.5 cup rice", "ghee, melted");
            assertThat(khichdi.steps()).containsExactly("Rinse the rice.", "Boil it.", "Stir in the ghee.");
        });
    }

    @Test
    void planToEatIsReadAsTextAndAsATable() throws IOException {
        String text = """
                -------------- Recipe from Plan to Eat
                Title: %s
                Serves: 2
                Ingredients:
                  Paste:
                  1 cup mint
                  1 lime
                Directions:
                  Pick the leaves.
                  Tip: blend it cold.
                """;
        String table =
                "Title,Main Ingredient,Servings,Ingredients,Directions\nDip,Herbs,2,\", Paste\n1 cup mint\n1 lime\",\"Pick the leaves.\nTip: blend it cold.\"\n";

        assertThat(Stream.concat(
                        read("export.txt", text.formatted("Chutney") + text.formatted("Relish")).stream(),
                        read("export.csv", table).stream()))
                .hasSize(3)
                .allSatisfy(recipe -> {
                    assertThat(recipe.ingredients()).containsExactly("1 cup mint", "1 lime");
                    assertThat(recipe.steps()).containsExactly("Pick the leaves.", "Tip: blend it cold.");
                    assertThat(recipe.servings()).isEqualTo("2");
                });
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            c(NA, "2", "1/2") | c("salt", "limes", "onion") | salt;2 limes;1/2 onion
            "3"               | "figs"                      | 3 figs
            c("1", "2", "3")  | c("eggs", "leeks")          | eggs;leeks
            character(0)      | c("tea", "water")           | tea;water
            """)
    void amountsInAListOfTheirOwnJoinTheirFoodsOnlyIfTheyLineUp(String amounts, String foods, String lines)
            throws IOException {
        String row = Stream.of("Dish", amounts, foods, "\"Mix it.\"")
                .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(","));

        assertThat(read(
                        "recipes.csv",
                        "Name,RecipeIngredientQuantities,RecipeIngredientParts,RecipeInstructions\n" + row))
                .singleElement()
                .satisfies(recipe -> {
                    assertThat(recipe.ingredients()).containsExactly(lines.split(";"));
                    assertThat(recipe.steps()).containsExactly("Mix it.");
                    assertThat(recipe.servings()).isNull();
                });
    }

    @Test
    void aQuantityBesideAListIsTheYieldAndGluedSentencesAreSteps() throws IOException {
        assertThat(
                        read(
                                "scraped.csv",
                                "name,qty,ingredients,method\nPoha,3,2 cups poha|1 onion,Rinse the poha.Fry the onion (5 min).Add 1.5 tsp.Salt and toss.\nपोहा,2,पोहा|प्याज,पोहा धो लें।प्याज भूनें।"))
                .extracting(ReadRecipe::servings, ReadRecipe::steps)
                .containsExactly(
                        tuple("3", List.of("Rinse the poha.", "Fry the onion (5 min).", "Add 1.5 tsp.Salt and toss.")),
                        tuple("2", List.of("पोहा धो लें।", "प्याज भूनें।")));
    }

    @Test
    void aRemarkInsideCooklangsBracesFollowsTheFood() throws IOException {
        assertThat(read("salad.cook", "Toss @beetroot{300%g, grated} with @limes{2, juiced} and @oil{1,5%tbsp}.")
                        .getFirst()
                        .ingredients())
                .containsExactly("300 g beetroot, grated", "2 limes, juiced", "1,5 tbsp oil");
    }

    @Test
    void aCrawlGivesItsRecipesWithTheirAddressesAndCountsTheRest() throws IOException {
        String soup = Scratch.fixture("soup-linked-data.html");
        var crawl = new ByteArrayOutputStream();
        Map<String, String> pages = new TreeMap<>(Map.of(
                "about",
                "200 OK\r\n\r\n<html>Who we are</html>",
                "gone",
                "404 Not Found\r\n\r\n" + soup,
                "soup",
                "200 OK\r\nContent-Type: text/html\r\n\r\n" + soup));
        for (Map.Entry<String, String> page : pages.entrySet()) {
            String http = "HTTP/1.1 " + page.getValue();
            crawl.write(Packed.gzip(
                    "WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: https://example.org/%s\r\nContent-Type: application/http; msgtype=response\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n"
                            .formatted(page.getKey(), http.getBytes(UTF_8).length, http)
                            .getBytes(UTF_8)));
        }

        CollectedRecipes found = new Scratch(folder).read("crawl.warc.gz", crawl.toByteArray());

        assertThat(found.recipes())
                .extracting(ReadRecipe::title, recipe -> recipe.origin().url())
                .containsExactly(tuple("Crème de céleri", "https://example.org/soup"));
        assertThat(found.skipped()).singleElement().asString().contains("2 of its responses");
        assertThat(found.rejected()).isEmpty();
    }
}
