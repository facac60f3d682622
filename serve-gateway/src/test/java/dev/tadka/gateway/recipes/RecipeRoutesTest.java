package dev.tadka.gateway.recipes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.tadka.cookbook.Prompt;
import dev.tadka.gateway.Gateway;
import dev.tadka.inference.ChatMessage;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.scripted.ScriptedRequest;
import dev.tadka.testkit.Reply;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class RecipeRoutesTest {
    private static final String RECIPES = "/api/v1/recipes";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private final Gateway gateway = Gateway.ready();

    @Test
    void aRecipeComesFromTheModelAndLeavesAnAuditRecord() {
        JsonNode dish = gateway.api
                .post(RECIPES, Map.of("request", Gateway.CURRY, "seed", 7))
                .expect(200);

        assertThat(dish.path("markdown").asString()).isEqualTo(Gateway.RECIPE);
        assertThat(dish.path("origin").asString()).isEqualTo("model");
        assertThat(dish.path("model").asString()).isEqualTo("base");
        assertThat(dish.path("repairs").asInt()).isZero();
        assertThat(gateway.model.requests()).singleElement().satisfies(sent -> {
            assertThat(sent.seed()).isEqualTo(7);
            assertThat(sent.prompt())
                    .startsWith(Prompt.plain().system(Optional.empty()).content())
                    .endsWith("\n" + Gateway.CURRY);
        });
        JsonNode record =
                gateway.api.get("/api/v1/audit/" + dish.path("id").asString()).expect(200);
        assertThat(record.path("raw").path(0).asString()).isEqualTo(Gateway.RECIPE);
        assertThat(record.path("outcome").asString()).isEqualTo("model");
    }

    @Test
    void theStreamHasTheListThenTheTitleThenTheSteps() {
        assertThat(eventNames(stream(Gateway.CURRY)))
                .containsExactly("understood", "ingredient", "title", "step", "done");
    }

    @Test
    void aForbiddenFoodReachesTheAuditAndNeverTheStream() {
        gateway.model.enqueue(ScriptedReply.text(Gateway.RECIPE.replace("vegetable oil", "ghee"))
                .thenHang());
        gateway.model.enqueue(ScriptedReply.text(" Cook all the ingredients."));

        assertThat(stream(Gateway.CURRY))
                .contains("\"origin\":\"model\"", "\"repairs\":1")
                .doesNotContain("ghee");
        assertThat(gateway.api.get("/api/v1/audit?size=1").body()).contains("\"kind\":\"swapped\"", "2 tbsp ghee");
        await().atMost(PATIENCE).until(() -> gateway.model.inFlight() == 0);
    }

    @Test
    void whenTheModelBreaksOffItsLinesAreWithdrawnAndTheCorpusStandsIn() {
        gateway.model.enqueue(ScriptedReply.text("# Dal\n\n## Ingredients\n- 1 cup lentils\n- 1 on")
                .thenDisconnect());

        String events = gateway.api
                .post(RECIPES, Map.of("request", "a vegan dal", "own", true, "stream", true))
                .body();

        assertThat(eventNames(events))
                .containsExactly("understood", "ingredient", "reset", "ingredient", "title", "step", "done");
        assertThat(events)
                .contains("\"origin\":\"corpus\"", "\"fallback\":true", "Plain Dal", "A test", "CC0", "\"servings\":4")
                .doesNotContain("ghee");
    }

    @Test
    void withNoModelAndNothingThatFitsItSaysSo() {
        gateway.model.answer(_ -> ScriptedReply.status(500, "engine died"));

        Reply reply = gateway.ask(Gateway.CURRY);

        assertThat(reply.problem(503)).contains("none in your collection");
        assertThat(reply.headers().firstValue("Retry-After")).isPresent();
        assertThat(eventNames(stream(Gateway.CURRY))).containsExactly("understood", "error");
    }

    @Test
    void aRequestThatContradictsItselfGetsAQuestionAndCostsNoCall() {
        assertThat(gateway.ask("a vegan curry with chicken")
                        .expect(422)
                        .path("question")
                        .asString())
                .endsWith("?");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void aQuestionIsNotAskedAsARecipeAndAnAnswerThatIsCutSaysSo() {
        String question = "What can I use instead of cream in a vegan soup?";
        gateway.model.enqueue(ScriptedReply.text("Blend in cashews."));
        gateway.model.enqueue(ScriptedReply.text("Blend in cashews. Or else").finishing("length"));

        JsonNode whole = gateway.ask(question).expect(200);
        JsonNode cut = gateway.ask(question).expect(200);

        assertThat(gateway.model.requests().getFirst().system()).contains("Answer the question");
        assertThat(whole.path("notice").asString()).contains("the model's own").doesNotContain("cut short");
        assertThat(cut.path("markdown").asString()).isEqualTo("Blend in cashews.");
        assertThat(cut.path("notice").asString()).contains("cut short");
    }

    @Test
    void aCallerWhoLeavesFreesTheModelAndAFullKitchenSaysWhenToComeBack() throws Exception {
        gateway.model.answer(_ -> ScriptedReply.hang());
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        HttpRequest request = gateway.api
                .json("POST", RECIPES, Map.of("request", "dal", "own", true, "stream", true))
                .build();
        try {
            for (int seat = 0; seat < 8; seat++) {
                assertThat(client.send(request, HttpResponse.BodyHandlers.ofInputStream())
                                .statusCode())
                        .isEqualTo(200);
            }
            await().atMost(PATIENCE).until(() -> gateway.model.inFlight() == 8);

            Reply refused = gateway.ask("dal");
            assertThat(refused.problem(503)).contains("full");
            assertThat(refused.headers().firstValue("Retry-After")).isPresent();
        } finally {
            client.shutdownNow();
        }

        await().atMost(Duration.ofSeconds(45)).until(() -> gateway.model.cancelled() == 8);
        assertThat(gateway.api.get("/api/v1/audit?size=1").body()).contains("\"outcome\":\"cancelled\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {RECIPES, "/v1/chat/completions"})
    void aCallerWhoLeavesBeforeAnyByteFreesTheModelToo(String path) {
        gateway.model.answer(_ -> ScriptedReply.text("Half an").thenHang());
        Object body = path.equals(RECIPES)
                ? Map.of("request", "dal", "own", true)
                : Map.of("messages", List.of(ChatMessage.user("Hello")));
        HttpClient client =
                HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
        var _ = client.sendAsync(gateway.api.json("POST", path, body).build(), HttpResponse.BodyHandlers.discarding());
        await().atMost(PATIENCE).until(() -> gateway.model.inFlight() == 1);

        client.shutdownNow();

        await().atMost(PATIENCE)
                .untilAsserted(
                        () -> assertThat(gateway.api.get("/api/v1/audit?size=1").body())
                                .contains("Half an", "\"outcome\":\"cancelled\""));
        await().atMost(PATIENCE).until(() -> gateway.model.cancelled() == 1);
    }

    @Test
    void aModelTaughtWithGroundingIsShownTheNearestRecipeThatFits() {
        String grounded = gateway.register(Map.of("adapterId", gateway.newAdapter(Prompt.grounded())));
        gateway.route("tuned", Map.of("modelId", grounded, "override", "a test"))
                .expect(200);

        String id = gateway.askTheModel("a vegan curry like lentil dal")
                .expect(200)
                .path("id")
                .asString();
        gateway.api
                .post(RECIPES, Map.of("request", "a curry", "grounded", false))
                .expect(200);

        assertThat(gateway.model.requests().getFirst().system())
                .contains("# Plain Dal")
                .doesNotContain("ghee");
        assertThat(gateway.api
                        .get("/api/v1/audit/" + id)
                        .json()
                        .path("groundedIn")
                        .asString())
                .isEqualTo("Plain Dal");
        assertThat(gateway.model.requests().getLast().system()).doesNotContain("Dal");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {}                                           | request
            {"request": " "}                             | request
            {"request": "a\\u0000b"}                     | request
            {"request": "dal", "model": "gpt"}           | model
            {"request": "dal", "seed": 1e40}             | seed
            {"request": "dal", "earlier": [null]}        | earlier
            {"request": "dal", "steam": true}            | steam
            """)
    void badInputNamesItsField(String body, String field) {
        assertThat(gateway.api.post(RECIPES, body).problem(400)).startsWith(field);
    }

    @Test
    void aComparisonAsksEachModelWithTheSameSeed() {
        String candidate = gateway.register(Map.of("adapterId", gateway.newAdapter()));

        JsonNode comparison = gateway.api
                .post(
                        "/api/v1/comparisons",
                        Map.of("request", "a curry", "models", List.of("base", candidate), "seed", 3))
                .expect(200);

        assertThat(comparison.findValuesAsString("origin")).containsExactly("model", "model");
        assertThat(gateway.model.requests()).extracting(ScriptedRequest::seed).containsExactly(3L, 3L);
        assertThat(gateway.model.requests()).extracting(ScriptedRequest::model).doesNotHaveDuplicates();
    }

    @Test
    void withTheGuardOffAComparisonShowsWhatWasWrittenAndWhatIsWrongWithIt() {
        gateway.model.answer(Gateway.RECIPE.replace("vegetable oil", "coconut oil"));

        JsonNode first = gateway.api
                .post(
                        "/api/v1/comparisons",
                        Map.of("request", Gateway.CURRY, "models", List.of("base", "base"), "guard", false))
                .expect(200)
                .at("/results/0/unguarded");

        assertThat(first.path("text").asString()).contains("2 tbsp coconut oil");
        assertThat(first.path("violations").findValuesAsString("kind")).containsExactly("excluded");
    }

    private String stream(String request) {
        Reply reply = gateway.api.post(RECIPES, Map.of("request", request, "stream", true));
        assertThat(reply.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/event-stream");
        return reply.body();
    }

    /** A run of one name counts once. */
    private static List<String> eventNames(String events) {
        var names = new ArrayList<String>();
        events.lines()
                .filter(line -> line.startsWith("event: "))
                .map(line -> line.substring(7))
                .forEach(name -> {
                    if (names.isEmpty() || !names.getLast().equals(name)) {
                        names.add(name);
                    }
                });
        return names;
    }
}
