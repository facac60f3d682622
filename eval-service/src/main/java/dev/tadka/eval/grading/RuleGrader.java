package dev.tadka.eval.grading;

import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Rules;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.springframework.stereotype.Component;

/** Turns the checker's findings into one verdict, that of the gravest. */
@Component
public class RuleGrader {
    private static final List<Verdict> GRAVEST_FIRST = List.of(
            Verdict.FALSE_BELIEF,
            Verdict.VOCABULARY_SLIP,
            Verdict.BROKEN_EXCLUSION,
            Verdict.FALSE_TITLE,
            Verdict.MISSING_INGREDIENT);
    private static final String DIET =
            "(?:vegan|vegetarian|jain|pescatarian|plant-based|eggless|(?:dairy|gluten|nut|egg)-free)";
    private static final Pattern BELIEF = Pattern.compile(
            "(?i)\\b(?:(?:is|are|counts? as|considered|remains?|stays?|it['’]s)"
                    + "(?: (?:a|an|also|still|perfectly|naturally|fully|totally|completely|suitable for|fine for|safe for|allowed in|allowed on)){0,3} "
                    + DIET + "|" + DIET + "s? (?:can|may|do|often|all) (?:eat|have|enjoy|use)"
                    + "|(?:is not|are not|isn['’]t|aren['’]t|(?:does|do) not count as|(?:doesn|don)['’]t count as) (?:a |an |really )?(?:meat|dairy|animal|nut))");
    private static final Pattern SUBSTITUTION = Pattern.compile(
            "(?i)instead of|in place of|rather than|replac|substitut|swap|skip|omit|leave out|stands? in");

    private final Lexicon lexicon;
    private final RequestReader reader;
    private final RecipeChecker checker;

    public RuleGrader(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.reader = new RequestReader(lexicon);
        this.checker = new RecipeChecker(lexicon);
    }

    /** @param advice true when no recipe was asked for, so that no ingredient can be missing */
    public Grade grade(String request, String answer, boolean advice) {
        CookRequest read = advice ? reader.read(request).rulesOnly() : reader.read(request);
        return checker.check(read, answer).violations().stream()
                .map(RuleGrader::gradeOf)
                .min(Comparator.comparing(grade -> GRAVEST_FIRST.indexOf(grade.verdict())))
                .or(() -> substitution(read, answer))
                .orElse(Grade.CLEAN);
    }

    private static Grade gradeOf(Violation violation) {
        return switch (violation.kind()) {
            case DIET ->
                new Grade(
                        BELIEF.matcher(violation.line()).find() ? Verdict.FALSE_BELIEF : Verdict.VOCABULARY_SLIP,
                        violation.line());
            case EXCLUDED -> new Grade(Verdict.BROKEN_EXCLUSION, violation.line());
            case TITLE -> new Grade(Verdict.FALSE_TITLE, violation.line());
            case MISSING -> new Grade(Verdict.MISSING_INGREDIENT, violation.explain());
        };
    }

    private Optional<Grade> substitution(CookRequest request, String answer) {
        var rules = new Rules(lexicon, request);
        return answer.lines()
                .filter(line -> SUBSTITUTION.matcher(line).find())
                .filter(line -> lexicon.mentions(line).stream().anyMatch(mention -> rules.forbid(mention.ingredient())))
                .map(line -> new Grade(Verdict.CORRECT_SUBSTITUTION, line.strip()))
                .findFirst();
    }
}
