package dev.tadka.gateway.shelf;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.gateway.Gateway;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class SchemaOrgRecipeTest {
    private final Gateway gateway = Gateway.ready();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "vegan"              | 1 tbsp oil     | Boil the rice.      | VeganDiet
            "vegan"              | 1 tbsp honey   | Boil the rice.      | ''
            "vegan"              | 1 tbsp oil     | Stir in the butter. | ''
            "vegan"              | 1 tbsp zorblat | Boil the rice.      | ''
            "vegetarian", "Jain" | 1 tbsp ghee    | Boil the rice.      | VegetarianDiet
            "halal", "kosher"    | 1 tbsp oil     | Boil the rice.      | ''
            """)
    void claimsADietOnlyIfEveryLineBearsItOut(String asked, String ingredient, String step, String claimed) {
        var id = UUID.randomUUID();
        gateway.service
                .bean(JdbcClient.class)
                .sql("insert into dishes (id, title, request, cooked) values (?, 'Rice', 'rice', ?::jsonb)")
                .params(id, """
                        {"formatVersion": 1, "prompt": "rice", "earlier": [],
                         "understood": {"kind": "recipe", "diets": [%s], "excluded": [], "wanted": []},
                         "recipe": {"id": "%s", "kind": "recipe", "title": "Rice", "ingredients": ["1 cup rice", "%s"],
                          "steps": ["%s"], "markdown": "", "origin": "model", "unverified": []}}
                        """.formatted(asked, id, ingredient, step))
                .update();

        JsonNode exported = gateway.api.get("/kitchen/dishes/" + id + "/export").expect(200);

        assertThat(exported.path("suitableForDiet").valueStream().map(JsonNode::asString))
                .isEqualTo(claimed.isEmpty() ? List.of() : List.of("https://schema.org/" + claimed));
    }
}
