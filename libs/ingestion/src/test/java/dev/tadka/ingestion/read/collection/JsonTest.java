package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.RecipeOrigin;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JsonTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    private static String dish(String title) {
        return "{\"title\": \"" + title + "\", \"ingredients\": [\"1 leek\"], \"steps\": [\"Boil it.\"]}";
    }

    @Test
    void aBadLineCostsOnlyItself() throws IOException {
        CollectedRecipes found = files.read(
                "a.jsonl",
                String.join(
                        "\n",
                        "{\"title\": \"Cut",
                        dish("One"),
                        "",
                        "42",
                        "{\"colour\": \"red\"}",
                        "{\"title\": \"Bare\", \"ingredients\": []}",
                        dish("Two")));

        assertThat(found.recipes())
                .extracting(ReadRecipe::title, recipe -> recipe.origin().place())
                .containsExactly(tuple("One", "line 2"), tuple("Two", "line 7"));
        assertThat(found.rejected())
                .extracting(Rejected::place)
                .containsExactly("line 1", "line 4", "line 5", "line 6");
        assertThat(found.rejected().get(2).reason()).isEqualTo("No field holds ingredients; the fields are colour");
        assertThat(found.rejected().get(3).reason()).isEqualTo("\"Bare\" has no ingredients");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"title\": \"No comma\" \"ingredients\": [\"salt\"]}",
                "{\"title\": \"No brace\", \"ingredients\": [\"salt\"]",
                "{\"title\": \"No bracket\", \"ingredients\": [\"salt\"}",
                "{\"title\": \"A 9\" pie\", \"ingredients\": [\"salt\"]}",
                "{\"title\": \"Only a title\"}",
                "null"
            })
    void aBadRecordOfAListCostsOnlyItself(String bad) throws IOException {
        String list = "[\n  " + dish("One") + ",\n  " + bad + ",\n  " + dish("Two") + "\n]";

        for (String text : List.of(list, "{\"version\": 2, \"data\": {\"recipes\": " + list + "}}")) {
            CollectedRecipes found = files.read("a.json", text);
            assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("One", "Two");
            assertThat(found.rejected())
                    .singleElement()
                    .extracting(Rejected::place)
                    .asString()
                    .startsWith("record 2");
        }
    }

    @Test
    void keepsWhatCameBeforeTheCutOfATruncatedFile() throws IOException {
        CollectedRecipes inRecord = files.read("a.json", "[" + dish("One") + ", {\"title\": \"Tw");
        CollectedRecipes betweenRecords = files.read("b.json", "[" + dish("One") + ",");

        assertThat(inRecord.recipes()).hasSize(1);
        assertThat(inRecord.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .startsWith("Not valid JSON");
        assertThat(betweenRecords.recipes()).hasSize(1);
        assertThat(betweenRecords.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains("ends before");
    }

    @Test
    void streamsAWrapperThatIsLongerThanARecordMayBe() throws IOException {
        Scratch small = new Scratch(files.folder(), new ReadLimits(1 << 20, 1 << 20, 1 << 28, 300, 64, 4, 100, 200));
        List<String> dishes =
                IntStream.range(0, 500).mapToObj(i -> dish("Dish " + i)).toList();
        String keyed = IntStream.range(0, 500)
                .mapToObj(i -> "\"id" + i + "\": " + dishes.get(i))
                .collect(Collectors.joining(","));

        assertThat(small.read("a.json", "{\"recipes\": [" + String.join(",", dishes) + "]}")
                        .recipes())
                .hasSize(500);
        assertThat(small.read("b.json", "{" + keyed + "}").recipes()).hasSize(500);
    }

    @Test
    void refusesOneRecordThatIsTooLongOrTooDeep() throws IOException {
        Scratch small = new Scratch(files.folder(), new ReadLimits(1 << 20, 1 << 20, 1 << 28, 300, 8, 4, 100, 200));
        List<String> records = List.of(
                dish("One"), dish("x".repeat(40_000)), "{\"a\":".repeat(20) + "1" + "}".repeat(20), dish("Two"));

        for (CollectedRecipes found : List.of(
                small.read("a.jsonl", String.join("\n", records)),
                small.read("a.json", "[" + String.join(",", records) + "]"))) {
            assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("One", "Two");
            assertThat(found.rejected())
                    .extracting(Rejected::reason)
                    .satisfiesExactly(
                            reason -> assertThat(reason).contains("maxRecordChars is 300"),
                            reason -> assertThat(reason).contains("maxNesting is 8"));
        }
    }

    @Test
    void readsCommentsTrailingCommasAndValuesThatFollowEachOther() throws IOException {
        String text =
                "// export\n{\n  title: 'One', // it's {good\n  ingredients: ['1 leek',],\n}\n{\n\"title\": \"Two\",\n\"ingredients\": \"2 leeks\"\n}";

        assertThat(files.read("a.json", text).recipes())
                .extracting(ReadRecipe::title)
                .containsExactly("One", "Two");
    }

    @Test
    void keepsCreditsAndTags() throws IOException {
        ReadRecipe soup = files.recipe("soup.jsonld", Scratch.fixture("soup.jsonld"));

        assertThat(soup.tags()).containsExactly("soup", "winter", "VegetarianDiet");
        assertThat(soup.origin())
                .isEqualTo(new RecipeOrigin(
                        "soup.jsonld",
                        "record 1",
                        Format.JSON_LD,
                        "https://example.org/soup",
                        "https://creativecommons.org/publicdomain/zero/1.0/",
                        "Test kitchen"));
    }

    @Test
    void takesCreditsFromAnEnvelopeAndNeverAScriptAsAnAddress() throws IOException {
        String text =
                "{\"source\": {\"url\": \"javascript:go()\", \"license\": \"CC0\"}, \"recipe\": " + dish("One") + "}";

        assertThat(files.recipe("a.json", text).origin())
                .extracting(RecipeOrigin::url, RecipeOrigin::license)
                .containsExactly(null, "CC0");
    }

    @Test
    void readsIngredientsInEveryShape() throws IOException {
        String text = """
                {"name": "Pie", "ingredients": [
                  "## Crust", null, {"group": "Crust", "items": [{"qty": "2.0", "unit": "cups", "item": "flour"}]},
                  {"lard": "50 g"}, {"text": "1 egg", "name": "egg"}, {"Filling": ["3 pears"]}]}""";

        assertThat(files.recipe("a.json", text).ingredients())
                .containsExactly("2 cups flour", "50 g lard", "1 egg", "3 pears");
    }

    @Test
    void joinsATableThatWasScrapedCellByCell() throws IOException {
        String text = """
                {"name": "Loaf", "ingredients": ["{| class=\\"wikitable\\"", "!Ingredient", "!Weight",
                  "| colspan=\\"2\\" |Dough", "|Flour", "|4 cups", "|500 g", "|100%", "|Honey", "|Salt", "|1 tsp", "|}"]}""";

        assertThat(files.recipe("a.json", text).ingredients()).containsExactly("4 cups Flour", "Honey", "1 tsp Salt");
    }

    @Test
    void textThatIsNotFormattingStaysText() throws IOException {
        assertThat(files.recipe("a.json", dish("<script>x</script> R&B <3\\u0000 crÃ¨me"))
                        .title())
                .isEqualTo("<script>x</script> R&B <3 crème");
    }

    @Test
    void skipsJsonThatIsAboutSomethingElse() throws IOException {
        CollectedRecipes found = files.read("package.json", "{\"name\": \"site\", \"version\": \"1\"}");

        assertThat(found.rejected()).isEmpty();
        assertThat(found.skipped())
                .singleElement()
                .extracting(Skipped::reason)
                .asString()
                .contains("name, version");
    }

    @Test
    void readsAPaprikaArchive() throws IOException {
        byte[] recipe = Packed.gzip(Scratch.fixture("soup-paprika.json").getBytes(StandardCharsets.UTF_8));

        CollectedRecipes found =
                files.read("All.paprikarecipes", Packed.zip(new Packed.File("Soup.paprikarecipe", recipe)));

        assertThat(found.recipes())
                .extracting(ReadRecipe::origin)
                .containsExactly(new RecipeOrigin(
                        "All.paprikarecipes!/Soup.paprikarecipe",
                        "record 1",
                        Format.PAPRIKA,
                        "https://example.org/soup",
                        null,
                        "Test kitchen"));
    }

    @Test
    void joinsTheTagsOfAMealieBackup() throws IOException {
        assertThat(files.recipe("database.json", Scratch.fixture("soup-mealie-backup.json"))
                        .tags())
                .containsExactly("Winter");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\"Chop it. Boil it.\"",
                "[\"Chop it.\\nBoil it.\"]",
                "[\"<p>Chop it.</p><p>Boil it.</p>\"]",
                "[{\"@type\": \"HowToStep\", \"text\": \"1. Chop it. 2. Boil it.\"}]"
            })
    void cutsAListThatCameAsOneText(String steps) throws IOException {
        ReadRecipe soup = files.recipe(
                "a.json",
                "{\"name\": \"Soup\", \"raw_ingredients\": [\"1 leek\\n2 pears\"], \"method\": " + steps + "}");

        assertThat(soup.ingredients()).containsExactly("1 leek", "2 pears");
        assertThat(soup.steps()).containsExactly("Chop it.", "Boil it.");
    }
}
