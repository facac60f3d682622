package dev.tadka.gateway.guard;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import dev.tadka.scripted.ScriptedReply;
import java.io.IOException;
import java.io.InputStream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The guard under the gateway's default settings, with the corpus behind it. */
class GuardedRoutesTest {
    private final Gateway gateway = Gateway.ready();

    @Test
    void aLongRecipeComesThroughWholeOverSeveralCalls() throws IOException {
        String biryani;
        try (InputStream file = GuardedRoutesTest.class.getResourceAsStream("biryani.md")) {
            biryani = new String(file.readAllBytes(), UTF_8).strip();
        }
        gateway.model.answer(request -> {
            String rest = biryani.substring(request.answerSoFar().length());
            return rest.length() <= 500
                    ? ScriptedReply.text(rest)
                    : ScriptedReply.text(rest.substring(0, 500)).finishing("length");
        });

        JsonNode dish = gateway.ask("a chicken biryani, no peanuts").expect(200);

        assertThat(dish.path("markdown").asString()).isEqualTo(biryani);
        assertThat(dish.path("ingredients")).hasSize(30);
        assertThat(dish.path("steps")).hasSize(22);
        assertThat(dish.path("repairs").asInt()).isZero();
        assertThat(gateway.model.requests()).hasSizeGreaterThan(3);
    }

    @Test
    void afterTwoCutDraftsTheCorpusAnswers() {
        String begun = "# Dal\n\n## Ingredients\n- 1 cup lentils\n- 1 onion\n\n## Steps\n1. Chop the onion.\n";
        gateway.model.answer(request ->
                ScriptedReply.text((request.answerSoFar().isEmpty() ? begun : "") + "2. Chop the onion.\n".repeat(9)));

        JsonNode dish = gateway.askTheModel("a vegan dal").expect(200);

        assertThat(dish.path("title").asString()).isEqualTo("Plain Dal");
        assertThat(dish.path("fallback").asBoolean()).isTrue();
    }

    @Test
    void aCorpusRecipeThatIsTaggedWithAnAllergenIsNotOfferedForIt() {
        gateway.model.answer(_ -> ScriptedReply.status(500, "engine died"));

        assertThat(gateway.ask("a vegan dal, allergic to sesame")
                        .expect(200)
                        .path("title")
                        .asString())
                .isEqualTo("Plain Dal");
        assertThat(gateway.ask("a vegan dal, allergic to celery")
                        .expect(200)
                        .path("title")
                        .asString())
                .isEqualTo("Vegan Lentil Dal");
    }
}
