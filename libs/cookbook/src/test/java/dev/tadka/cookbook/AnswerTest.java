package dev.tadka.cookbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.AnswerLine.Kind;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class AnswerTest {
    @Test
    void rendersTheOneFormat() {
        var answer = new Answer("Dal", List.of("1 cup\nlentils", " "), List.of("Rinse.", "Simmer."));

        assertThat(answer.markdown())
                .isEqualTo("# Dal\n\n## Ingredients\n- 1 cup lentils\n\n## Steps\n1. Rinse.\n2. Simmer.");
    }

    @Test
    void readsWhatAnUntunedModelWrites() {
        Answer answer = Answer.parse("""
                Sure! Here's a recipe:

                **Title:** Simple Dal\r
                Serves 4
                **Ingredients (for 4):**
                For the dal:
                * 1 cup lentils
                • 1.5 tsp salt
                ---
                ### Instructions
                Step 1: Rinse the lentils.
                2) Simmer.
                Enjoy!

                Notes:
                - Keeps for a day.
                """);

        assertThat(answer)
                .isEqualTo(new Answer(
                        "Simple Dal",
                        List.of("1 cup lentils", "1.5 tsp salt"),
                        List.of("Rinse the lentils.", "Simmer.")));
    }

    @Test
    void readsListsWithoutBullets() {
        assertThat(Answer.parse("Dal\nIngredients\n1.5 cups lentils\nsalt\nMethod\nSimmer."))
                .isEqualTo(new Answer("Dal", List.of("1.5 cups lentils", "salt"), List.of("Simmer.")));
    }

    @Test
    void adviceIsNoRecipe() {
        assertThat(Answer.parse("Use oil in place of the ghee.").complete()).isFalse();
    }

    @Test
    void holdsALineBackUntilItIsWhole() {
        var parser = new AnswerParser();

        assertThat(parser.feed("# Dal\n## Ingredients\n- coco"))
                .extracting(AnswerLine::kind)
                .containsExactly(Kind.TITLE, Kind.INGREDIENTS_HEADING);
        assertThat(parser.feed("nut")).isEmpty();
        assertThat(parser.finish()).containsExactly(new AnswerLine(Kind.INGREDIENT, "coconut", "- coconut"));
    }

    @Property(seed = "7", tries = 300)
    void readsBackWhatItRendersHoweverTheStreamIsCut(
            @ForAll("answers") Answer answer, @ForAll @IntRange(min = 1, max = 40) int chunk) {
        String text = answer.markdown();
        var parser = new AnswerParser();
        var lines = new ArrayList<AnswerLine>();
        for (int at = 0; at < text.length(); at += chunk) {
            lines.addAll(parser.feed(text.substring(at, Math.min(text.length(), at + chunk))));
        }
        lines.addAll(parser.finish());

        assertThat(parser.answer()).isEqualTo(answer);
        assertThat(lines).extracting(AnswerLine::raw).isEqualTo(text.lines().toList());
    }

    @Provide
    Arbitrary<Answer> answers() {
        Arbitrary<String> line = Arbitraries.of("1", "1.5", "2.", "tsp", "salt", "jalapeño", "पालक", "(soft)", "Steps")
                .list()
                .ofMinSize(2)
                .ofMaxSize(5)
                .map(words -> String.join(" ", words) + " each");
        Arbitrary<List<String>> lines = line.list().ofMinSize(1).ofMaxSize(12);
        return Combinators.combine(line, lines, lines).as(Answer::new);
    }
}
