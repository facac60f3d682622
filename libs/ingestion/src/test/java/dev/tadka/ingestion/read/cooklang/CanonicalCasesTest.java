package dev.tadka.ingestion.read.cooklang;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.json.FrontMatter;
import dev.tadka.ingestion.read.json.Trees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import tools.jackson.databind.JsonNode;

/** The parser cases that the Cooklang specification publishes. */
@EnabledIfEnvironmentVariable(named = "TADKA_REFERENCE_DATA", matches = ".+")
class CanonicalCasesTest {

    private final Trees trees = new Trees(ReadLimits.DEFAULTS);

    @TestFactory
    Stream<DynamicTest> parsesAsTheSpecificationSays() throws IOException {
        Path file = Path.of(System.getenv("TADKA_REFERENCE_DATA"), "data/cooklang-spec-tests/tests/canonical.yaml");
        JsonNode cases = trees.yaml(Files.readString(file)).getFirst().path("tests");
        assertThat(cases.size()).isEqualTo(60);
        return cases.propertyStream().map(each -> DynamicTest.dynamicTest(each.getKey(), () -> check(each.getValue())));
    }

    private void check(JsonNode example) {
        FrontMatter front = FrontMatter.of(example.path("source").asString(), trees);
        List<List<String>> expected = example.at("/result/steps")
                .valueStream()
                .map(step ->
                        step.valueStream().map(CanonicalCasesTest::describe).toList())
                .toList();

        assertThat(CooklangSteps.parse(front.body()).stream()
                        .map(step ->
                                step.stream().map(CanonicalCasesTest::describe).toList()))
                .isEqualTo(expected);
        assertThat(front.fields()).isEqualTo(example.at("/result/metadata"));
    }

    private static String describe(JsonNode token) {
        return String.join(
                "|",
                token.path("type").asString(),
                token.path("name").asString("") + token.path("value").asString(""),
                token.path("quantity").asString(""),
                token.path("units").asString(""));
    }

    /** We keep a quantity as it was written; the cases give defaults, and fractions as decimals. */
    private static String describe(CooklangToken token) {
        String quantity = token.quantity();
        if (quantity.matches("[1-9]\\d*/\\d+")) {
            String[] parts = quantity.split("/");
            quantity = String.valueOf(Double.parseDouble(parts[0]) / Double.parseDouble(parts[1]));
        } else if (quantity.isEmpty()) {
            quantity = Map.of(CooklangToken.Kind.INGREDIENT, "some", CooklangToken.Kind.COOKWARE, "1")
                    .getOrDefault(token.kind(), "");
        }
        return String.join("|", token.kind().name().toLowerCase(Locale.ROOT), token.name(), quantity, token.unit());
    }
}
