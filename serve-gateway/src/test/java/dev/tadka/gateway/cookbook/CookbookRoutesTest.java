package dev.tadka.gateway.cookbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.gateway.CookbookAddition;
import dev.tadka.contract.http.MultipartBody;
import dev.tadka.contract.ids.CookbookId;
import dev.tadka.contract.ingest.CorpusRequest;
import dev.tadka.contract.ingest.CorpusResult;
import dev.tadka.contract.ingest.CorpusSource;
import dev.tadka.contract.ingest.ReadingRequest;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.gateway.Gateway;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.RunningService;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** The cookbook between the gateway and the real ingest service. */
class CookbookRoutesTest {
    private static final String RECIPES = "/kitchen/cookbook/recipes";
    private static final String FOLDER = """
            title,servings,ingredients,steps
            Poha,2,2 cups poha;1 tbsp ghee;4 tbsp salt,Fry the poha in the ghee with the salt.
            Upma,2,1 cup semolina;2 cups water,Roast the semolina and add the water.
            Upma,2,1 cup semolina;3 cups water,Roast the semolina and add the water.
            """;

    private final Gateway gateway = Gateway.ready();
    private final JsonNode served = gateway.api.get("/api/v1/corpus").expect(200);

    @AfterEach
    void serveTheUsualCorpus() {
        serve(served.path("corpusId").asString());
    }

    @Test
    void herChangesSurviveARunWhichTakesThemIntoItsCorpus(@TempDir Path folder) throws Exception {
        CorpusSource files = uploaded(folder, FOLDER);
        CorpusResult plain = ingest(files, null);
        serve(plain.id().value());
        edit("poha", "ingredients", "2 cups poha\n1 tbsp ghee\n1 tsp salt");
        String upma = idOf("upma");
        gateway.api
                .put(RECIPES + "/" + upma + "/removal?version=0", Map.of("removed", true))
                .expect(200);
        gateway.api
                .post("/kitchen/cookbook/readings", Map.of("address", Gateway.SITE.address("/thepla")))
                .expect(200);
        JsonNode before = gateway.api.get(RECIPES).expect(200);

        CookbookId changes = snapshot();
        CorpusResult next = ingest(files, changes);

        Artifact made = gateway.ingest.bean(ArtifactStore.class).require(next.id(), "id");
        assertThat(made.manifest().parents())
                .containsExactly(changes.value(), plain.id().value());
        assertThat(made.file("recipes.jsonl"))
                .content()
                .contains("1 tsp salt", "Methi Thepla")
                .doesNotContain("4 tbsp", "Upma");
        assertThat(made.file("duplicates.jsonl")).isEmptyFile();
        assertThat(ingest(files, snapshot()).reused()).isTrue();
        serve(next.id().value());
        assertThat(gateway.api.get(RECIPES).expect(200)).isEqualTo(before);
        gateway.api
                .put(RECIPES + "/" + upma + "/removal?version=2", Map.of("removed", false))
                .expect(200);
        assertThat(gateway.ask("upma").body()).contains("Roast the semolina");
    }

    @Test
    void aFolderCanBeAddedAgainWithoutUndoingHerChanges(@TempDir Path folder) throws Exception {
        var request = new ReadingRequest(List.of(uploaded(folder, FOLDER)), null, null);
        CookbookAddition first = gateway.api.client().gateway().addToCookbook(request);
        edit("poha", "title", "Kanda Poha");
        gateway.api
                .put(RECIPES + "/" + first.added().getLast().id() + "/removal?version=3", Map.of("removed", true))
                .expect(200);

        CookbookAddition again = gateway.api.client().gateway().addToCookbook(request);

        assertThat(again.added()).isEmpty();
        assertThat(again.known()).extracting(CookbookAddition.RecipeName::title).containsExactly("Kanda Poha", "Upma");
        assertThat(again.removed()).containsExactly(first.added().getLast());
    }

    @Test
    void aDishThatWasChangedForHerIsChangedAgainAfterAnEdit() {
        gateway.api.post("/kitchen/cookbook/readings", Map.of("text", FOLDER)).expect(200);
        String dish = gateway.api
                .send(gateway.asCook("/api/v1/recipes")
                        .POST(HttpRequest.BodyPublishers.ofString("{\"request\": \"vegan poha for 4\"}")))
                .expect(200)
                .path("id")
                .asString();

        edit("poha", "ingredients", "3 cups poha\n1 tbsp ghee\n1 tsp salt");

        assertThat(gateway.api
                        .get("/kitchen/dishes/" + dish)
                        .expect(200)
                        .at("/recipe/ingredients")
                        .toString())
                .contains("6 cups poha", "oil", "tsp salt")
                .doesNotContain("ghee");
    }

    @Test
    void aWarningOutlastsRunsEditsAndAChangeToTheSource(@TempDir Path folder) throws Exception {
        CorpusSource files = uploaded(folder, FOLDER);
        serve(ingest(files, null).id().value());
        tag(idOf("poha"), "vegetarian", "milk", "peanuts");
        serve(ingest(files, snapshot()).id().value());
        tag(idOf("poha"), "vegetarian", "milk", "peanuts");
        edit("poha", "ingredients", "2 cups poha\n1 tsp salt");

        CorpusResult next = ingest(uploaded(folder, FOLDER.replace("4 tbsp", "2 tsp")), snapshot());

        assertThat(allergensOf("Poha", next)).hasSize(2).allMatch(allergens -> allergens.contains("peanuts"));
    }

    @Test
    void theOperatorsCorrectionOfHerOwnRecipeOutlastsARun(@TempDir Path folder) throws Exception {
        CorpusSource files = uploaded(folder, FOLDER);
        gateway.api
                .post("/kitchen/cookbook/readings", Map.of("address", Gateway.SITE.address("/thepla")))
                .expect(200);
        var correction = Map.of(
                "recipeId", idOf("thepla"), "allergens", List.of("gluten", "milk", "sesame"), "reason", "The pan");
        Api ingest = gateway.ingest.api();
        ingest.awaitResult(ingest.post(
                "/api/v1/corpora/" + ingest(files, snapshot()).id() + "/corrections",
                Map.of("corrections", List.of(correction))));

        assertThat(allergensOf("Methi Thepla", ingest(files, snapshot())))
                .containsExactly(List.of("gluten", "milk", "sesame"));
    }

    @Test
    void aVersionThatSheKeepsHoldsWhatTheOriginalWasSaidToHold() {
        tag("2", "vegan", "nuts");
        String dish = gateway.api
                .send(gateway.asCook("/api/v1/recipes")
                        .POST(HttpRequest.BodyPublishers.ofString("{\"request\": \"plain dal for 8\"}")))
                .expect(200)
                .path("id")
                .asString();

        String kept = gateway.api
                .post("/kitchen/cookbook/dishes/" + dish, "")
                .expect(200)
                .at("/added/0/id")
                .asString();

        assertThat(gateway.api.get(RECIPES + "/" + kept).expect(200).at("/recipe/allergens"))
                .hasToString("[\"nuts\"]");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Tuna Sub      | tuna sub                | 200 g tuna
            Garam Masala  | Our garam masala for 4  | 400 g tuna
            Sunday Supper | sunday supper, no onion | 200 g tuna
            """)
    void herRecipeIsFoundByItsTitleWhateverTheWordsMean(String title, String asked, String line) {
        String table =
                "title,servings,ingredients,steps\n" + title + ",2,200 g tuna;1 tbsp oil,Fry the tuna in the oil.";
        gateway.api.post("/kitchen/cookbook/readings", Map.of("text", table)).expect(200);

        assertThat(gateway.ask(asked).expect(200).path("markdown").asString()).contains(title, line);
        gateway.addPerson("Elder", "allergic to fish");
        assertThat(gateway.ask(asked).body()).doesNotContain("g tuna");
    }

    @Test
    void tooManyAreRefusedWhole() {
        String rows = IntStream.rangeClosed(0, 5000)
                .mapToObj(row -> "D" + row + ",rice,Boil.")
                .collect(Collectors.joining("\n"));

        assertThat(gateway.api
                        .post("/kitchen/cookbook/readings", Map.of("text", "title,ingredients,steps\n" + rows))
                        .problem(413))
                .contains("more than 5,000");
        assertThat(gateway.api.get(RECIPES).expect(200).path("total").asInt()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"/api/v1/cookbook/recipes", "/api/v1/cookbook/snapshots"})
    void herCookieOpensNothingOfTheOperators(String path) {
        assertThat(gateway.api
                        .send(gateway.asCook(path).POST(HttpRequest.BodyPublishers.ofString("{}")))
                        .status())
                .isEqualTo(401);
        assertThat(gateway.api
                        .send(gateway.api.anonymous("/kitchen/cookbook/export"))
                        .status())
                .isEqualTo(401);
    }

    private CorpusSource uploaded(Path folder, String table) throws IOException, InterruptedException {
        var body = new MultipartBody().file("files", "ours.csv", Files.writeString(folder.resolve("ours.csv"), table));
        return CorpusSource.ofUpload(
                gateway.ingest.api().client().ingest().upload(body).id(), null, null);
    }

    /** The two have artifact roots of their own here, since other tests leave half-made corpora under the gateway's. */
    private CorpusResult ingest(CorpusSource files, CookbookId changes) throws IOException {
        if (changes != null) {
            copy(changes, gateway.service, gateway.ingest);
        }
        Api ingest = gateway.ingest.api();
        CorpusResult made = StoredJson.MAPPER.treeToValue(
                ingest.awaitResult(
                        ingest.post("/api/v1/corpora", new CorpusRequest(List.of(files), null).withCookbook(changes))),
                CorpusResult.class);
        copy(made.id(), gateway.ingest, gateway.service);
        return made;
    }

    private static void copy(ArtifactId id, RunningService from, RunningService to) throws IOException {
        Path folder = from.bean(ArtifactStore.class).require(id, "id").folder();
        Path copy = to.home().resolve(from.home().relativize(folder));
        if (!Files.exists(copy)) {
            FileSystemUtils.copyRecursively(folder, copy);
        }
    }

    private void serve(String corpusId) {
        gateway.api.put("/api/v1/corpus", Map.of("corpusId", corpusId)).expect(200);
    }

    private String idOf(String words) {
        return gateway.api
                .get(RECIPES + "?search=" + words)
                .expect(200)
                .at("/recipes/0/id")
                .asString();
    }

    private void edit(String words, String box, String text) {
        String path = RECIPES + "/" + idOf(words);
        JsonNode opened = gateway.api.get(path).expect(200);
        gateway.api
                .put(path + "?version=" + opened.path("version"), ((ObjectNode) opened.path("form")).put(box, text))
                .expect(200);
    }

    private CookbookId snapshot() throws InterruptedException {
        return gateway.api.client().gateway().snapshotCookbook().id();
    }

    private void tag(String id, String diet, String... allergens) {
        JsonNode opened = gateway.api.get(RECIPES + "/" + id).expect(200);
        var seen = Map.of("diet", opened.at("/recipe/diet"), "allergens", opened.at("/recipe/allergens"));
        gateway.api
                .put(
                        RECIPES + "/" + id + "/tags?version=" + opened.path("version"),
                        Map.of("seen", seen, "wanted", Map.of("diet", diet, "allergens", allergens)))
                .expect(200);
    }

    private List<List<String>> allergensOf(String title, CorpusResult corpus) {
        Path file = gateway.ingest
                .bean(ArtifactStore.class)
                .require(corpus.id(), "id")
                .file("recipes.jsonl");
        return JsonLines.readAll(file, CorpusRecipe.class).stream()
                .filter(recipe -> recipe.title().equals(title))
                .map(CorpusRecipe::allergens)
                .toList();
    }
}
