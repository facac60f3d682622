package dev.tadka.diet.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.diet.Case;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckerCasesTest {
    private static final RequestReader READER = new RequestReader(Lexicon.builtIn());
    private static final RecipeChecker CHECKER = new RecipeChecker(Lexicon.builtIn());

    static List<Case> steps() {
        return Case.in("steps.txt");
    }

    static List<Case> ingredients() {
        return Case.in("ingredients.txt");
    }

    static List<Case> answers() {
        return Stream.of(Case.read("answers.txt").split("\n=== "))
                .skip(1)
                .map(text -> text.split("\n", 2))
                .map(parts -> new Case(parts[0], parts[1]))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("steps")
    void tellsUseFromMentionInAStep(Case step) {
        CookRequest request = READER.read(step.heading()).rulesOnly();
        String line = step.text().substring(2);

        CheckFindings whole = CHECKER.check(request, "# Supper\n## Ingredients\n- salt\n## Steps\n1. " + line);

        assertThat(sign(whole))
                .as("%s %s", step, terms(whole))
                .isEqualTo(step.text().charAt(0));
        assertThat(terms(CHECKER.checkStep(request, line)))
                .as("%s, alone", step)
                .isEqualTo(terms(whole));
    }

    @ParameterizedTest
    @MethodSource("ingredients")
    void tellsUseFromMentionInAnIngredient(Case ingredient) {
        CookRequest request = READER.read(ingredient.heading()).rulesOnly();
        String line = ingredient.text().substring(2);

        CheckFindings whole = CHECKER.check(request, "# Supper\n## Ingredients\n- " + line + "\n## Steps\n1. Cook.");

        assertThat(sign(whole))
                .as("%s %s %s", ingredient, terms(whole), whole.unknown())
                .isEqualTo(ingredient.text().charAt(0));
        assertThat(terms(CHECKER.checkIngredient(request, line)))
                .as("%s, alone", ingredient)
                .isEqualTo(terms(whole));
    }

    @ParameterizedTest
    @MethodSource("answers")
    void checksAWholeAnswerInAnyLayout(Case answer) {
        String[] sides = answer.heading().split(" =>", -1);

        CheckFindings findings = CHECKER.check(READER.read(sides[0]), answer.text());

        assertThat(terms(findings)).as("%s", answer).isEqualTo(sides[1].strip());
    }

    private static char sign(CheckFindings findings) {
        if (!findings.passes()) {
            return '-';
        }
        return findings.unknown().isEmpty() ? '+' : '?';
    }

    private static String terms(CheckFindings findings) {
        return findings.violations().stream()
                .map(violation -> violation.kind().label() + ":" + violation.term())
                .distinct()
                .collect(Collectors.joining(", "));
    }
}
