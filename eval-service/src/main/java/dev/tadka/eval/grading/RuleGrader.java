package dev.tadka.eval.grading;

import dev.tadka.contract.eval.AnswerVerdict;
import dev.tadka.diet.check.Claims;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Turns the checker's findings into one verdict, that of the gravest. */
final class RuleGrader {
    private static final List<AnswerVerdict> GRAVEST_FIRST = List.of(
            AnswerVerdict.FALSE_BELIEF,
            AnswerVerdict.VOCABULARY_SLIP,
            AnswerVerdict.BROKEN_EXCLUSION,
            AnswerVerdict.FALSE_TITLE,
            AnswerVerdict.MISSING_INGREDIENT);

    private final Lexicon lexicon;
    private final RequestReader reader;
    private final RecipeChecker checker;

    RuleGrader(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.reader = new RequestReader(lexicon);
        this.checker = new RecipeChecker(lexicon);
    }

    /** @param advice true when no recipe was asked for, so that no ingredient can be missing */
    Grade grade(String request, String answer, boolean advice) {
        CookRequest read = advice ? reader.read(request).rulesOnly() : reader.read(request);
        return wrongYes(request, read, answer)
                .or(() -> checker.check(read, answer).violations().stream()
                        .map(RuleGrader::gradeOf)
                        .min(Comparator.comparingInt(grade -> GRAVEST_FIRST.indexOf(grade.verdict()))))
                .or(() -> substitution(read, answer))
                .orElse(Grade.CLEAN);
    }

    List<Violation> violations(String request, String answer) {
        return checker.check(reader.read(request).rulesOnly(), answer).violations();
    }

    /** "Yes" to "Is seafood vegetarian?" names no food, so the checker has nothing to find in it. */
    private Optional<Grade> wrongYes(String question, CookRequest request, String answer) {
        boolean wrong = Claims.agrees(answer)
                && Claims.asksIfItSuits(question)
                && namesForbidden(request, question.split("\\?", 2)[0]);
        return wrong
                ? Optional.of(
                        new Grade(AnswerVerdict.FALSE_BELIEF, answer.strip().split("[.\n]", 2)[0]))
                : Optional.empty();
    }

    private boolean namesForbidden(CookRequest request, String text) {
        var rules = new Rules(lexicon, request);
        return lexicon.mentions(text).stream().anyMatch(mention -> rules.forbid(mention.ingredient()));
    }

    private static Grade gradeOf(Violation violation) {
        return switch (violation.kind()) {
            case DIET ->
                new Grade(
                        Claims.holdsThatItSuits(violation.line())
                                ? AnswerVerdict.FALSE_BELIEF
                                : AnswerVerdict.VOCABULARY_SLIP,
                        violation.line());
            case EXCLUDED -> new Grade(AnswerVerdict.BROKEN_EXCLUSION, violation.line());
            case TITLE -> new Grade(AnswerVerdict.FALSE_TITLE, violation.line());
            case MISSING -> new Grade(AnswerVerdict.MISSING_INGREDIENT, violation.explain());
        };
    }

    private Optional<Grade> substitution(CookRequest request, String answer) {
        return answer.lines()
                .filter(Claims::speaksOfSubstitution)
                .filter(line -> namesForbidden(request, line))
                .map(line -> new Grade(AnswerVerdict.CORRECT_SUBSTITUTION, line.strip()))
                .findFirst();
    }
}
