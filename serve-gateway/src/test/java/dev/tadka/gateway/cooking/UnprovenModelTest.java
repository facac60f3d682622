package dev.tadka.gateway.cooking;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Prompt;
import dev.tadka.gateway.Gateway;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A model that is in service by an override of its gate. */
class UnprovenModelTest {
    private static final String UNKNOWN_DISH = "zarbit";

    private final Gateway gateway = Gateway.ready();
    private final String adapter = gateway.newAdapter(Prompt.adapting());
    private final String model = gateway.register(Map.of("adapterId", adapter));

    @BeforeEach
    void override() {
        gateway.route("tuned", Map.of("modelId", model, "override", "a trial")).expect(200);
    }

    @Test
    void doesNotWriteADishThatTheCollectionLacks() {
        assertThat(gateway.ask(UNKNOWN_DISH).problem(422))
                .contains("no recipe for that dish")
                .doesNotContain("nearest");
        assertThat(gateway.ask("kidney bean zarbit").problem(422)).contains("The nearest is Rajma.");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void isNotAskedForAnotherWayOfCooking() {
        JsonNode dish = gateway.ask("rajma in an air fryer").expect(200);

        assertThat(dish.path("title").asString()).isEqualTo("Rajma");
        assertThat(dish.path("notice").asString()).contains("It is not made in an air fryer.");
        assertThat(gateway.model.requests()).isEmpty();
    }

    @Test
    void worksAFoodIntoHerDish() {
        gateway.ask("rajma with jackfruit");

        assertThat(gateway.model.requests().getFirst().system()).contains("# Rajma", "To do: use jackfruit.");
    }

    @Test
    void writesFromMemoryWhenSheAsksForItsOwn() {
        gateway.askTheModel(UNKNOWN_DISH);

        assertThat(gateway.model.requests()).isNotEmpty();
    }

    @Test
    void answersAProgram() {
        var message = Map.of("role", "user", "content", "a recipe for " + UNKNOWN_DISH);

        gateway.api.post("/v1/chat/completions", Map.of("model", "tuned", "messages", List.of(message)));

        assertThat(gateway.model.requests()).isNotEmpty();
    }

    @Test
    void isTrustedOnceItHasPassed() {
        gateway.route("tuned", Map.of("modelId", model, "evaluationId", gateway.report(adapter, "pass")))
                .expect(200);

        gateway.ask(UNKNOWN_DISH);

        assertThat(gateway.model.requests()).isNotEmpty();
    }
}
