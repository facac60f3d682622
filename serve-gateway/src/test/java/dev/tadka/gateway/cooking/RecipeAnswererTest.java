package dev.tadka.gateway.cooking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.gateway.Gateway;
import dev.tadka.scripted.ScriptedReply;
import dev.tadka.testkit.Reply;
import java.net.http.HttpRequest;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class RecipeAnswererTest {
    private static final String NEEDS_THE_MODEL = "rajma with jackfruit";
    private static final String WITH_JACKFRUIT = """
            # Jackfruit Rajma

            ## Ingredients
            - 1 cup kidney beans
            - 1 tbsp oil
            - 200 g jackfruit
            - 3 cups water

            ## Steps
            1. Soak the beans.
            2. Boil them in the water for 60 minutes, then simmer with the oil and jackfruit for 20 minutes.""";

    private final Gateway gateway = Gateway.ready();

    @Test
    void aDishThatRulesCanMakeCostsNoCallAndIsNoFallback() {
        JsonNode dish = gateway.ask("a vegan dal for 8").expect(200);

        assertThat(texts(dish, "ingredients")).containsExactly("2 cups red lentils", "2 onions");
        assertThat(texts(dish, "changes")).containsExactly("Scaled from 4 to 8 servings");
        assertThat(dish.path("origin").asString()).isEqualTo("corpus");
        assertThat(dish.path("fallback").asBoolean()).isFalse();
        assertThat(dish.at("/source/license").asString()).isEqualTo("CC0");
        assertThat(dish.hasNonNull("notice")).isFalse();
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void theModelWritesWhatIsLeftAndItsChangesAreFoundByComparing() {
        gateway.model.answer(WITH_JACKFRUIT);

        JsonNode dish = gateway.ask(NEEDS_THE_MODEL).expect(200);

        assertThat(gateway.model.requests().getFirst().system()).contains("# Rajma", "To do: use jackfruit.");
        assertThat(dish.path("origin").asString()).isEqualTo("model");
        assertThat(dish.path("adaptedFrom").asString()).isEqualTo("Rajma");
        assertThat(texts(dish, "changes"))
                .containsExactly("Added 200 g jackfruit", "Added 3 cups water", "Rewrote some of the steps");
    }

    @Test
    void aRecipeThatTheModelGivesNoTitleKeepsItsName() {
        gateway.model.answer(request -> ScriptedReply.text(WITH_JACKFRUIT.substring(
                WITH_JACKFRUIT.indexOf(request.answerSoFar().isEmpty() ? "## Ingredients" : " Soak"))));

        assertThat(gateway.ask(NEEDS_THE_MODEL).expect(200).path("title").asString())
                .isEqualTo("Rajma");
    }

    @Test
    void aCopyUnderAnotherNameIsNotPassedOffAsTheChange() {
        JsonNode first = cook(Map.of("request", Gateway.CURRY));
        gateway.model.answer(Gateway.RECIPE.replace("# Punjabi", "# Festive Punjabi"));

        JsonNode dish = followUp(first, "make it festive", Gateway.CURRY).expect(200);

        assertThat(gateway.model.requests().getLast().system()).contains("To do:", "festive");
        assertThat(dish.path("title")).isEqualTo(first.path("title"));
        assertThat(dish.path("fallback").asBoolean()).isTrue();
        assertThat(dish.path("notice").asString()).contains("It is not made as asked");
        assertThat(dish.path("changes")).isEmpty();
    }

    @Test
    void anAbsurdAmountIsNeverShown() {
        String salted = WITH_JACKFRUIT
                .replace("water\n", "water\n- 2 cups salt\n")
                .replace("the water", "the water with the salt");
        gateway.model.answer(request -> ScriptedReply.text(
                request.answerSoFar().contains("## Steps")
                        ? salted.substring(salted.indexOf(" Soak"))
                        : salted.substring(request.answerSoFar().length())));

        Reply stream = gateway.api.post("/api/v1/recipes", Map.of("request", NEEDS_THE_MODEL, "stream", true));

        assertThat(stream.body()).contains("\"origin\":\"model\"", "tsp salt").doesNotContain("cups salt");
    }

    @Test
    void aRecipeThatLeavesItsMeatRawIsWithdrawn() {
        gateway.model.answer(
                "# Chicken Salad\n\n## Ingredients\n- 500 g chicken breast\n- 1 onion\n\n## Steps\n1. Slice the chicken and onion, toss and serve.");

        assertThat(gateway.ask("a chicken salad").problem(422)).contains("could not write a sound recipe");
    }

    @Test
    void eachFollowUpEditsTheRecipeOnShowEvenWithTheModelDown() {
        JsonNode first = cook(Map.of("request", Gateway.CURRY));
        gateway.model.answer(_ -> ScriptedReply.status(500, "engine died"));

        JsonNode doubled = followUp(first, "double it", Gateway.CURRY).expect(200);
        JsonNode milder =
                followUp(doubled, "less spicy", Gateway.CURRY, "double it").expect(200);

        assertThat(texts(doubled, "ingredients")).contains("4 cups cooked chickpeas", "400 g spinach");
        assertThat(doubled.path("origin").asString()).isEqualTo("model");
        assertThat(texts(milder, "changes")).singleElement().asString().contains("garam masala");
        assertThat(texts(milder, "ingredients"))
                .filteredOn(line -> !line.contains("garam masala"))
                .hasSize(7)
                .isSubsetOf(texts(doubled, "ingredients"));
    }

    @Test
    void aChangeThatWasNotMadeIsNotClaimed() {
        JsonNode first = cook(Map.of("request", Gateway.CURRY));
        gateway.model.answer(_ -> ScriptedReply.status(500, "engine died"));

        JsonNode unmade =
                followUp(first, "make it in the microwave", Gateway.CURRY).expect(200);
        JsonNode needless = followUp(first, "no peanuts", Gateway.CURRY).expect(200);

        assertThat(List.of(unmade, needless)).allSatisfy(dish -> {
            assertThat(dish.path("steps")).isEqualTo(first.path("steps"));
            assertThat(dish.path("changes")).isEmpty();
        });
        assertThat(unmade.path("notice").asString()).contains("It is not made in a microwave.");
        assertThat(needless.path("notice").asString()).contains("changed nothing");
    }

    @Test
    void aFollowUpDoesNotKeepARecipeThatIsTaggedWithWhatSheNowRefuses() {
        JsonNode first = cook(Map.of("request", "a vegan dal"));

        JsonNode second =
                followUp(first, "I am allergic to celery", "a vegan dal").expect(200);

        assertThat(first.path("title").asString()).isEqualTo("Plain Dal");
        assertThat(second.path("title").asString()).isEqualTo("Vegan Lentil Dal");
    }

    @Test
    void anotherDishIsNoEditOfTheOneOnShow() {
        JsonNode first = cook(Map.of("request", "a vegan dal"));

        assertThat(followUp(first, "now rajma please", "a vegan dal")
                        .expect(200)
                        .path("title")
                        .asString())
                .isEqualTo("Rajma");
    }

    private Reply followUp(JsonNode onShow, String text, String... earlier) {
        return send(Map.of(
                "request",
                text,
                "earlier",
                List.of(earlier),
                "dishId",
                onShow.path("id").asString()));
    }

    private JsonNode cook(Map<String, ?> body) {
        return send(body).expect(200);
    }

    private Reply send(Map<String, ?> body) {
        return gateway.api.send(gateway.asCook("/api/v1/recipes")
                .POST(HttpRequest.BodyPublishers.ofString(StoredJson.MAPPER.writeValueAsString(body))));
    }

    private static List<String> texts(JsonNode dish, String field) {
        return dish.path(field).valueStream().map(JsonNode::asString).toList();
    }
}
