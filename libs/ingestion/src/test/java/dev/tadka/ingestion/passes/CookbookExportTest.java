package dev.tadka.ingestion.passes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.export.CookbookZip;
import dev.tadka.cookbook.export.SchemaOrgRecipe;
import dev.tadka.cookbook.household.FoodTags;
import dev.tadka.cookbook.household.RecipeTagger;
import dev.tadka.cookbook.household.TagCorrection;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** What leaves as a zip comes back through the same passes as any other file. */
class CookbookExportTest {
    private static final RecipeTagger TAGGER = new RecipeTagger(Lexicon.builtIn());

    @Property(tries = 60, seed = "20")
    void ingestingAnExportGivesTheSameCookbook(@ForAll("cookbooks") List<CorpusRecipe> cookbook) throws IOException {
        assertComesBack(cookbook);
    }

    @Test
    void soDoTheSamples() throws IOException {
        List<CorpusRecipe> samples = ingested(Path.of("../../samples/collection"));

        assertThat(samples).hasSizeGreaterThan(400);
        assertComesBack(samples);
    }

    @Test
    void oneThatWasEditedInAnotherAppIsReadAsItNowStandsAndKeepsItsWarning(@TempDir Path folder) throws IOException {
        var nuts = new TagCorrection(new FoodTags("vegan", List.of("nuts")), FoodTags.NONE);
        ObjectNode json = SchemaOrgRecipe.of(TAGGER.tagged(dal("Dal"), nuts), TAGGER)
                .json("Dal")
                .put("description", "With ghee on top.");

        CorpusRecipe read = ingested(Files.writeString(folder.resolve("recipe.json"), json.toString()))
                .getFirst();

        assertThat(read.ingredients()).containsExactly("1 cup lentils");
        assertThat(read.details().description()).isEqualTo("With ghee on top.");
        assertThat(read.allergens()).containsExactly("milk", "nuts");
        assertThat(read.source().attribution()).isEqualTo("Our kitchen");
    }

    @Test
    void eachRecipeHasAFolderAndANameOfItsOwn(@TempDir Path folder) throws IOException {
        Path file = exported(
                Stream.of("Dal", "dal!", "Dal 2", "../.Dal", "दाल")
                        .map(CookbookExportTest::dal)
                        .toList(),
                folder);

        try (var zip = new ZipFile(file.toFile())) {
            assertThat(zip.stream().map(entry -> entry.getName().replace("/recipe.json", "")))
                    .containsExactly("dal", "dal-2", "dal-2-2", "dal-3", "दाल");
            JsonNode second = JsonMapper.shared().readTree(zip.getInputStream(zip.getEntry("dal-2/recipe.json")));
            assertThat(second.path("name").asString()).isEqualTo("dal! (2)");
            assertThat(second.path("recipeInstructions").findValuesAsString("text"))
                    .containsExactly("Boil them.", "## Notes", "Credit: Our kitchen");
        }
    }

    @Provide
    Arbitrary<List<CorpusRecipe>> cookbooks() {
        Arbitrary<String> line = Arbitraries.of(
                        "1 cup rice",
                        "2 tbsp ghee",
                        "1. Boil",
                        "2. Stir",
                        "For the sauce:",
                        "<b>hot</b>",
                        "a &amp; b",
                        "**salt**",
                        "- 1 egg",
                        "नमक",
                        "½ tsp zorblat",
                        "Notes",
                        "\"a\", b; c",
                        "🌶",
                        "Serves 4",
                        "chicken")
                .list()
                .ofMinSize(1)
                .ofMaxSize(3)
                .map(words -> String.join(" ", words));
        Arbitrary<List<String>> lines = line.list().ofMaxSize(4);
        Arbitrary<List<RecipeDetails.Group>> groups =
                line.map(heading -> new RecipeDetails.Group(heading, 0)).list().ofMaxSize(1);
        Arbitrary<RecipeDetails.Time> time = Combinators.combine(
                        Arbitraries.of("Cook time", "Total time", "Soak"),
                        Arbitraries.of("90 minutes", "1 h 5 min", "overnight"))
                .as(RecipeDetails.Time::new);
        Arbitrary<RecipeDetails> details = Combinators.combine(
                        line.injectNull(0.5), lines, time.list().ofMaxSize(3), groups, groups)
                .as(RecipeDetails::new);
        Arbitrary<CorpusRecipe.Source> source = Combinators.combine(
                        Arbitraries.just("https://example.org/a?b=c&d").injectNull(0.5),
                        line.injectNull(0.5),
                        line.injectNull(0.5))
                .as((url, license, author) -> new CorpusRecipe.Source("a", null, "typed", url, license, author));
        Arbitrary<FoodTags> tags = Combinators.combine(
                        Arbitraries.of(Diet.class).map(Diet::wireName),
                        Arbitraries.of(Allergen.class)
                                .map(Allergen::wireName)
                                .list()
                                .ofMaxSize(3))
                .as(FoodTags::new);
        return Combinators.combine(
                        Combinators.combine(line, line.list().ofMinSize(1).ofMaxSize(4), lines)
                                .as(Answer::new),
                        source,
                        line.injectNull(0.3),
                        lines.map(words -> words.stream().distinct().toList()),
                        details,
                        Combinators.combine(tags, tags).as(TagCorrection::new).injectNull(0.5))
                .as((words, from, servings, keywords, more, correction) ->
                        TAGGER.tagged(CorpusRecipe.untagged("1", words, from, servings, keywords, more), correction))
                .list()
                .ofMinSize(1)
                .ofMaxSize(8);
    }

    private static void assertComesBack(List<CorpusRecipe> cookbook) throws IOException {
        Path folder = Files.createTempDirectory("export");
        try {
            assertThat(ingested(exported(cookbook, folder)).stream().map(CookbookExportTest::asSheSeesIt))
                    .containsExactlyInAnyOrderElementsOf(cookbook.stream()
                            .map(CookbookExportTest::asSheSeesIt)
                            .toList());
        } finally {
            DurableFiles.deleteTree(folder);
        }
    }

    private static List<?> asSheSeesIt(CorpusRecipe recipe) {
        return Arrays.asList(
                recipe.answer(),
                recipe.servings(),
                recipe.tags(),
                recipe.details(),
                FoodTags.of(recipe),
                recipe.source().url(),
                recipe.source().license(),
                recipe.source().attribution());
    }

    private static Path exported(List<CorpusRecipe> cookbook, Path folder) throws IOException {
        Path file = folder.resolve("cookbook.zip");
        CookbookZip.write(
                cookbook.stream().map(recipe -> SchemaOrgRecipe.of(recipe, TAGGER)), Files.newOutputStream(file));
        return file;
    }

    private static List<CorpusRecipe> ingested(Path path) throws IOException {
        Path folder = Files.createTempDirectory("ingested");
        try {
            new UnifyPass(new CollectionReader(ReadLimits.DEFAULTS))
                    .run(
                            List.of(new RecipeCollection(path, null, null)),
                            folder.resolve("unified"),
                            folder,
                            Progress.IGNORED);
            new TagPass(Lexicon.builtIn()).run(folder.resolve("unified"), folder.resolve("tagged"), Progress.IGNORED);
            return JsonLines.readAll(folder.resolve("tagged"), CorpusRecipe.class);
        } finally {
            DurableFiles.deleteTree(folder);
        }
    }

    private static CorpusRecipe dal(String title) {
        return CorpusRecipe.untagged(
                "1",
                new Answer(title, List.of("1 cup lentils"), List.of("Boil them.")),
                new CorpusRecipe.Source("a", null, "typed", null, null, "Our kitchen"),
                null,
                List.of(),
                RecipeDetails.NONE);
    }
}
