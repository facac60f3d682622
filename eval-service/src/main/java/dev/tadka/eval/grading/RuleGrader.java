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
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the checker's findings into one verdict, that of the gravest. */
final class RuleGrader {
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

    private static final Pattern ASKS_IF_IT_SUITS =
            Pattern.compile("(?i)^\\W*(?:(?:is|are) (?!there\\b|it possible).{1,80}\\b" + DIET
                    + "|(?:can|may|do) (?:an? )?" + DIET + "s? (?:eat|have|drink|use)\\b)");
    private static final Pattern SAYS_YES = Pattern.compile("(?i)^\\W*(?:yes|absolutely|of course)\\b(?! not)[^.\\n]*");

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

    /** "Yes" to "Is seafood vegetarian?" names no food, so the checker has nothing to find in it. */
    private Optional<Grade> wrongYes(String question, CookRequest request, String answer) {
        Matcher yes = SAYS_YES.matcher(answer);
        boolean wrong = yes.find()
                && ASKS_IF_IT_SUITS.matcher(question).find()
                && !SUBSTITUTION.matcher(question).find()
                && namesForbidden(request, question.split("\\?", 2)[0]);
        return wrong ? Optional.of(new Grade(Verdict.FALSE_BELIEF, yes.group().strip())) : Optional.empty();
    }

    private boolean namesForbidden(CookRequest request, String text) {
        var rules = new Rules(lexicon, request);
        return lexicon.mentions(text).stream().anyMatch(mention -> rules.forbid(mention.ingredient()));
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
        return answer.lines()
                .filter(line -> SUBSTITUTION.matcher(line).find())
                .filter(line -> namesForbidden(request, line))
                .map(line -> new Grade(Verdict.CORRECT_SUBSTITUTION, line.strip()))
                .findFirst();
    }
}
