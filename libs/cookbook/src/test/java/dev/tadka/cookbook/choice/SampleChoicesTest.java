package dev.tadka.cookbook.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.adapt.RecipeAdapter;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Follows a request through the reader, the search and the rules, to the recipe that the samples give for it. */
class SampleChoicesTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final RecipeChooser CHOOSER = new RecipeChooser(
            RecipeIndex.of(samples(), LEXICON), LEXICON, new RecipeAdapter(LEXICON), new SenseChecker(LEXICON));

    @ParameterizedTest
    @CsvFileSource(resources = "sample-choices.txt", delimiter = '|')
    void meetsHerWishWithNoModel(String request, String title, String words) {
        Recipe served = choose(request).ready().orElseThrow().adaptation().recipe();

        assertThat(served.answer().title().replaceAll(" \\(.*", "")).as(request).isEqualTo(title);
        assertThat(served.markdown()).as(request).contains(words);
    }

    @Test
    void talkOfWhoMadeAnUnknownDishDoesNotLeaveTheDishOpen() {
        assertThat(choose("zarbit like my dida used to make")).isEqualTo(new Choice("zarbit", List.of()));
    }

    @Test
    void aTimeThatSheStatesIsNotStretchedAsQuickIs() {
        assertThat(choose("egg curry in 30 minutes").ready()).isEmpty();
    }

    @Test
    void aSweetWithoutSugarHasNoCondensedMilk() {
        assertThat(choose("ladoo without sugar for diabetic mom")
                        .ready()
                        .orElseThrow()
                        .adaptation()
                        .recipe()
                        .markdown())
                .doesNotContain("condensed milk");
    }

    private static Choice choose(String text) {
        CookRequest request = new RequestReader(LEXICON).read(text);
        assertThat(request.question()).as(text).isNull();
        return CHOOSER.choose(text, request);
    }

    private static List<CorpusRecipe> samples() {
        try (Stream<Path> files = Files.list(Path.of("../../samples/collection"))) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .flatMap(file -> new YAMLMapper().readTree(file).valueStream())
                    .filter(node -> node.has("steps"))
                    .map(SampleChoicesTest::recipe)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static CorpusRecipe recipe(JsonNode node) {
        String title = node.path("title").asString();
        DietTag tag = new DietTagger(LEXICON).tag(title, texts(node, "ingredients"), texts(node, "steps"));
        var time = new RecipeDetails.Time("Total time", node.path("totalTime").asString());
        return new CorpusRecipe(
                title,
                title,
                texts(node, "ingredients"),
                texts(node, "steps"),
                tag.diet().wireName(),
                tag.allergens().stream().map(Allergen::wireName).toList(),
                null,
                new CorpusRecipe.Source("samples.yaml", null, "yaml", null, null, null),
                List.of(),
                List.of(),
                node.path("servings").asString(),
                texts(node, "tags"),
                new RecipeDetails(null, texts(node, "notes"), List.of(time), List.of(), List.of()));
    }

    private static List<String> texts(JsonNode node, String field) {
        return node.path(field).valueStream().map(JsonNode::asString).toList();
    }
}
