package dev.tadka.diet.request;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.Case;
import dev.tadka.diet.lexicon.Lexicon;
import java.util.List;
import java.util.StringJoiner;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class RequestCasesTest {
    private final RequestReader reader = new RequestReader(Lexicon.builtIn());

    static List<Case> requests() {
        return Case.in("requests.txt");
    }

    @ParameterizedTest
    @MethodSource("requests")
    void readsARequestAsPeopleTypeIt(Case request) {
        String[] sides = request.text().split(" =>", -1);
        assertThat(summary(reader.read(sides[0]))).as(sides[0]).isEqualTo(sides[1].strip());
    }

    @ParameterizedTest
    @CsvSource({"rajma banana hai, rajma", "upma ke alawa kuch, kuch", "pears nobody is eating, pears"})
    void leavesASearchOnlyWhatMayNameADish(String text, String left) {
        assertThat(reader.withoutRefusals(text).strip()).isEqualTo(left);
    }

    static String summary(CookRequest request) {
        var parts = new StringJoiner("; ");
        add(parts, "diet", request.diets().stream().map(Restriction::label).toList());
        add(parts, "no", request.exclusions());
        add(parts, "allergy", request.allergies());
        add(parts, "but", request.allowed());
        add(parts, "want", request.wanted());
        if (request.servings() != null) {
            parts.add("serves " + request.servings());
        }
        if (request.question() != null) {
            parts.add("question");
        }
        return parts.toString();
    }

    private static void add(StringJoiner parts, String name, List<String> values) {
        if (!values.isEmpty()) {
            parts.add(name + " " + String.join(", ", values));
        }
    }
}
