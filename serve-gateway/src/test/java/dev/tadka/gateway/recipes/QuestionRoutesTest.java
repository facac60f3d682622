package dev.tadka.gateway.recipes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.scripted.ScriptedReply;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class QuestionRoutesTest {
    private final Gateway gateway = Gateway.ready();

    @Test
    void aNoteIsServedWithItsCreditAndCostsNoCall() {
        JsonNode answer = gateway.ask("ghee substitute?").expect(200);

        assertThat(answer.path("kind").asString()).isEqualTo("answer");
        assertThat(answer.path("origin").asString()).isEqualTo("corpus");
        assertThat(answer.path("fallback").asBoolean()).isFalse();
        assertThat(answer.path("markdown").asString()).isEqualTo("Use butter. Coconut oil also works.");
        assertThat(answer.at("/source/license").asString()).isEqualTo("CC0");
        assertThat(answer.path("notice").asString()).contains("What can I use instead of ghee?", "A test, CC0");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void herRulesWithholdASentenceOfANote() {
        gateway.api.put("/kitchen/rules", Map.of("text", "vegan")).expect(200);

        assertThat(gateway.ask("ghee substitute?").expect(200).path("markdown").asString())
                .isEqualTo("Coconut oil also works.");
    }

    @Test
    void itIsTheDishOnShowOrElseTheOneLastAskedFor() {
        String shown = gateway.api
                .send(gateway.asCook("/api/v1/recipes").POST(BodyPublishers.ofString("{\"request\": \"rajma\"}")))
                .expect(200)
                .path("id")
                .asString();

        for (Map<String, ?> body : List.of(
                Map.of("request", "can I freeze it?", "dishId", shown),
                Map.of("request", "can I freeze it?", "earlier", List.of("a dal with onion", "less spicy")))) {
            assertThat(gateway.api
                            .post("/api/v1/recipes", body)
                            .expect(200)
                            .path("markdown")
                            .asString())
                    .isEqualTo("Yes, for 3 months.");
        }
    }

    @Test
    void aNoteNeedsNoModel() {
        gateway.model.answer(_ -> ScriptedReply.status(500, "engine died"));

        assertThat(gateway.ask("ghee substitute?").expect(200).path("origin").asString())
                .isEqualTo("corpus");
        assertThat(gateway.ask("what is sumac?").problem(503)).contains("no note");
    }

    @Test
    void theModelIsNeverLeftToGuessAtSafety() {
        String refusal = gateway.ask("is raw fish safe to eat?").problem(422);

        assertThat(refusal).contains("I don't have a sound answer");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void aNoteOnSafetyIsServedEvenWhenSheAsksForTheModelsOwnAnswer() {
        JsonNode answer = gateway.api
                .post("/api/v1/recipes", Map.of("request", "can I freeze curry?", "own", true))
                .expect(200);

        assertThat(answer.path("markdown").asString()).isEqualTo("Yes, for 3 months.");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void theModelIsShownAPassageWhichIsCredited() {
        gateway.model.enqueue(ScriptedReply.text("It is a sour spice."));

        JsonNode answer = gateway.ask("what is sumac?").expect(200);

        assertThat(gateway.model.requests().getFirst().system()).contains("Sumac is ground from dried berries.");
        assertThat(answer.path("origin").asString()).isEqualTo("model");
        assertThat(answer.path("notice").asString()).contains("the model's own", "Its writers, CC BY-SA 4.0");
    }
}
