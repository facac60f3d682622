package dev.tadka.ingest.corpus;

import static dev.tadka.ingest.Ingest.corpusOf;
import static dev.tadka.ingest.Ingest.each;
import static dev.tadka.ingest.Ingest.file;
import static dev.tadka.ingest.Ingest.recipe;
import static dev.tadka.ingest.Ingest.recipes;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class AllergenDuplicatesTest {
    private static final String POHA = "2 cups thick poha;1 large onion, chopped;1 small potato, diced;"
            + "1 tsp cumin seeds;10 curry leaves;2 green chillies;ground turmeric;lemon juice;salt;sunflower oil";

    @Test
    void mergesOnlyRecipesOfOneDietAndTheSameAllergens() {
        List<JsonNode> rows = recipes(
                corpusOf(file(
                        "poha.jsonl",
                        recipe("Poha", POHA),
                        recipe("Poha", POHA + ";peas"),
                        recipe("Poha", POHA + ";peanuts"),
                        recipe("Poha", POHA + ";peanuts;peas"),
                        recipe("Poha", POHA + ";peanuts;cashews"),
                        recipe("Poha", POHA + ";honey"))),
                "?duplicates=true");

        Map<String, List<JsonNode>> merged =
                rows.stream().collect(groupingBy(row -> row.path("diet").asString() + " " + row.path("allergens")));
        assertThat(merged).hasSize(4).allSatisfy((_, alike) -> {
            String kept = alike.getFirst().path("id").asString();
            assertThat(each(alike, "/duplicateOf")).isEqualTo(alike.size() == 1 ? List.of("") : List.of("", kept));
        });
    }
}
