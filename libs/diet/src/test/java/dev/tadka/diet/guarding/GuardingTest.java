package dev.tadka.diet.guarding;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.Case;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class GuardingTest {
    static List<Case> lines() {
        return Case.in("guarding.txt");
    }

    @ParameterizedTest
    @MethodSource("lines")
    void showsOnlyWhatItCanVouchFor(Case example) {
        var guarding = new Guarding(Lexicon.builtIn(), new RequestReader(Lexicon.builtIn()).read(example.heading()));
        String[] parts = example.text().split(" ", 3);
        List<String> lines = List.of(parts[2].split(" \\| "));
        List<String> listed = lines.subList(1, lines.size());

        Ruling ruling = switch (parts[1]) {
            case "ingredient" -> guarding.ingredient(lines.getFirst(), listed);
            case "step" -> guarding.step(lines.getFirst(), "Supper", listed);
            case "title" -> guarding.title(lines.getFirst());
            default -> guarding.advice(lines.getFirst());
        };

        assertThat(ruling.isMarked() ? "?" : ruling.mayShow() ? "+" : "-")
                .as("%s %s", example, ruling.reason())
                .isEqualTo(parts[0]);
    }
}
