package dev.tadka.gen.rows;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.Repetition;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.check.CheckFindings;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.Violation;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.gen.rows.Rejection.Reason;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Decides whether a student may learn from a row. A request is read from its text, just as evaluation and the gateway
 * will read it. Safe to share between threads.
 */
public final class RowChecks {
    public static final int LONGEST_REQUEST = 2000;
    private static final int LONGEST_ANSWER = 20_000;
    private static final int FEWEST_WORDS = 3;
    private static final Pattern THINKING = Pattern.compile("(?i)</?(?:think|thinking|thought|reasoning)>"
            + "|\\bthe user (?:is asking|wants|asks|asked)\\b|\\blet me think\\b");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!?\\n]+\\s*");
    private static final Pattern ASKS = Pattern.compile("(?i)\\?|\\b(?:please|i(?:['’]d| would| want| need)|looking for"
            + "|(?:give|show|tell|teach|help) me|recipe for)\\b|^(?:make|cook|suggest|share|write|create)\\b");

    /** A whole recipe is no answer to "What is the key ingredient in this?". */
    private static final Pattern FOR_A_RECIPE =
            Pattern.compile("(?i)\\b(?:recipes?|make|making|cook|cooking|prepare|bake|suggest"
                    + "|i(?:['’]d like| would like| want| need)|(?:give|show) me|looking for)\\b");

    private static final Pattern UNSTORABLE = Pattern.compile("[\\x00\\p{Cs}]");
    private static final String GARBLED = "\uFFFD";

    private final RequestReader reader;
    private final RecipeChecker checker;
    private final SenseChecker sense;

    public RowChecks(Lexicon lexicon) {
        this.reader = new RequestReader(lexicon);
        this.checker = new RecipeChecker(lexicon);
        this.sense = new SenseChecker(lexicon);
    }

    /** Marks what no file or database could hold, so that the row can be stored, and is rejected. */
    public static String storable(String text) {
        return UNSTORABLE.matcher(text).replaceAll(GARBLED);
    }

    /** A request answered by a corpus recipe. */
    public CheckedRow recipe(String request, Answer recipe) {
        return recipe(request, recipe, true);
    }

    /** A teacher's request for a corpus recipe. */
    public CheckedRow writtenRequest(String written, Answer recipe) {
        String request = TeacherChatter.unwrap(TeacherChatter.withoutEmptyThought(written));
        var row = new CheckedRow(request, recipe.markdown(), null);
        if (THINKING.matcher(request).find()) {
            return row.rejected(Reason.THINKING, "It holds the teacher's thinking.");
        }
        if (request.contains("\n")
                || request.contains(GARBLED)
                || !ASKS.matcher(request).find()
                || !FOR_A_RECIPE.matcher(request).find()) {
            return row.rejected(Reason.FORMAT, "It is not one line that asks for a recipe.");
        }
        if (Collections.disjoint(tellingWords(request), tellingWords(recipe.title()))
                && reader.read(request).wanted().isEmpty()) {
            return row.rejected(Reason.FORMAT, "It names neither the dish nor an ingredient.");
        }
        return recipe(request, recipe);
    }

    /**
     * A recipe that a model wrote. It is kept in the one answer format, without the talk around it.
     *
     * @param mustHoldWanted false when the request names ingredients that are to be replaced
     */
    public CheckedRow writtenRecipe(String request, String written, boolean mustHoldWanted) {
        return checked(request, written, row -> {
            Answer recipe = Answer.parse(row.answer());
            if (!recipe.complete()) {
                return row.rejected(Reason.FORMAT, "It lacks a title, ingredients or steps.");
            }
            if (Repetition.repeatsALine(recipe.ingredients()) || Repetition.repeatsALine(recipe.steps())) {
                return row.rejected(Reason.REPETITION, "It repeats a line.");
            }
            return recipe(request, recipe, mustHoldWanted);
        });
    }

    /** Whether the answer holds nothing that the request rules out. It is kept as it is written. */
    public CheckedRow keepsItsRules(String request, String answer) {
        return checked(request, answer, row -> {
            CookRequest rules = reader.read(request).rulesOnly();
            Answer recipe = Answer.parse(answer);
            return judged(
                    row,
                    recipe.complete()
                            ? checker.check(rules, recipe.title(), recipe.ingredients(), recipe.steps())
                            : checker.checkAdvice(rules, answer));
        });
    }

    /** An answer in prose. */
    public CheckedRow writtenAdvice(String request, String written) {
        return checked(request, written, raw -> {
            var row = new CheckedRow(request, TeacherChatter.unwrap(raw.answer()), null);
            if (row.answer().split("\\s+").length < FEWEST_WORDS
                    || Fingerprints.ofWords(row.answer()) == Fingerprints.ofWords(request)) {
                return row.rejected(Reason.FORMAT, "It gives no answer.");
            }
            if (Repetition.repeatsALine(List.of(SENTENCE_END.split(row.answer())))) {
                return row.rejected(Reason.REPETITION, "It repeats a sentence.");
            }
            return judged(row, checker.checkAdvice(reader.read(request).rulesOnly(), row.answer()));
        });
    }

    private static CheckedRow checked(String request, String written, Function<CheckedRow, CheckedRow> furtherChecks) {
        var row = new CheckedRow(request, TeacherChatter.withoutEmptyThought(written), null);
        if (request.length() > LONGEST_REQUEST || written.length() > LONGEST_ANSWER) {
            return new CheckedRow(start(request), start(written), null)
                    .rejected(
                            Reason.FORMAT,
                            "A request may have %d characters, and an answer %d."
                                    .formatted(LONGEST_REQUEST, LONGEST_ANSWER));
        }
        if (THINKING.matcher(row.answer()).find() || THINKING.matcher(request).find()) {
            return row.rejected(Reason.THINKING, "It holds a model's thinking.");
        }
        if (request.contains(GARBLED) || written.contains(GARBLED)) {
            return row.rejected(Reason.FORMAT, "It holds bytes that are not text.");
        }
        return furtherChecks.apply(row);
    }

    private CheckedRow recipe(String request, Answer recipe, boolean mustHoldWanted) {
        var row = new CheckedRow(request, recipe.markdown(), null);
        CookRequest asked =
                mustHoldWanted ? reader.read(request) : reader.read(request).rulesOnly();
        if (asked.question() != null) {
            return row.rejected(Reason.CONTRADICTION, asked.question());
        }
        CheckFindings findings = checker.check(asked, recipe.title(), recipe.ingredients(), recipe.steps());
        if (findings.passes()
                && asked.needsKnownIngredients()
                && !findings.unknown().isEmpty()) {
            return row.rejected(
                    Reason.UNKNOWN_INGREDIENT,
                    "The lexicon does not know " + String.join(", ", findings.unknown()) + ".");
        }
        if (!findings.passes()) {
            return judged(row, findings);
        }
        return sense.check(request, asked, asked.servings(), recipe).stream()
                .findFirst()
                .map(nonsense -> row.rejected(Reason.NONSENSE, nonsense.explanation()))
                .orElse(row);
    }

    private static CheckedRow judged(CheckedRow row, CheckFindings findings) {
        if (findings.passes()) {
            return row;
        }
        Reason reason = switch (findings.violations().getFirst().kind()) {
            case DIET -> Reason.DIET;
            case EXCLUDED -> Reason.EXCLUDED;
            case MISSING -> Reason.MISSING;
            case TITLE -> Reason.TITLE;
        };
        return row.rejected(
                reason,
                findings.violations().stream()
                        .map(Violation::explain)
                        .distinct()
                        .collect(Collectors.joining(" ")));
    }

    private static Set<String> tellingWords(String text) {
        return Arrays.stream(Fingerprints.group(text).split(" "))
                .filter(word -> word.length() > 2
                        && !Set.of("and", "the", "with", "for", "recipe").contains(word))
                .collect(Collectors.toSet());
    }

    private static String start(String text) {
        return text.codePoints()
                .limit(LONGEST_REQUEST)
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
