package dev.tadka.diet.check;

import dev.tadka.diet.check.Violation.Kind;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.reading.FoodMention;
import dev.tadka.diet.reading.LineKind;
import dev.tadka.diet.reading.LineReader;
import dev.tadka.diet.reading.ReadLine;
import dev.tadka.diet.reading.Wording;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.DishName;
import dev.tadka.diet.request.Rules;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Checks an answer against a request by rules alone, whole or a line at a time. Safe to share between threads. */
public final class RecipeChecker {
    /** Raise it when a change to the code judges the same text differently: it is part of a report's input key. */
    public static final int VERSION = 2;

    private final Lexicon lexicon;
    private final Titles titles;

    public RecipeChecker(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.titles = new Titles(lexicon, new DishName(lexicon));
    }

    /** Checks a whole answer in any reasonable layout. One that holds no recipe is read as advice. */
    public CheckFindings check(CookRequest request, String answer) {
        var layout = new Layout(answer);
        var rules = new Rules(lexicon, request);
        List<ReadLine> ingredients = read(layout.ingredients, LineKind.INGREDIENT, rules);
        List<ReadLine> steps = read(layout.steps, LineKind.STEP, rules);
        List<ReadLine> notes = read(layout.notes, layout.isRecipe() ? LineKind.STEP : LineKind.ADVICE, rules);
        List<String> names =
                Stream.concat(Stream.of(layout.title), layout.parts.stream()).toList();
        var contents = new Contents(concat(concat(ingredients, steps), ingredients.isEmpty() ? notes : List.of()));
        return findings(rules, ingredients, concat(steps, notes), names)
                .and(new CheckFindings(missing(request, contents), List.of()))
                .and(new CheckFindings(falseClaims(layout.title, layout.titleLine, contents, rules), List.of()));
    }

    /** Checks a recipe that is already in parts. */
    public CheckFindings check(CookRequest request, String title, List<String> ingredients, List<String> steps) {
        var rules = new Rules(lexicon, request);
        List<ReadLine> list = read(ingredients, LineKind.INGREDIENT, rules);
        List<ReadLine> method = read(steps, LineKind.STEP, rules);
        var contents = new Contents(concat(list, method));
        return findings(rules, list, method, List.of(title))
                .and(new CheckFindings(missing(request, contents), List.of()))
                .and(new CheckFindings(falseClaims(title, title, contents, rules), List.of()));
    }

    /** Checks the answer to a question, or a line of one. It may explain a forbidden food, but not recommend it. */
    public CheckFindings checkAdvice(CookRequest request, String text) {
        var rules = new Rules(lexicon, request);
        return findings(rules, List.of(), read(text.lines().toList(), LineKind.ADVICE, rules), List.of());
    }

    public CheckFindings checkIngredient(CookRequest request, String line) {
        var rules = new Rules(lexicon, request);
        return findings(rules, read(List.of(line), LineKind.INGREDIENT, rules), List.of(), List.of());
    }

    /** Checks a step or a note that stands alone. */
    public CheckFindings checkStep(CookRequest request, String line) {
        return checkStep(request, line, "", List.of());
    }

    /** Checks a step or a note of a recipe, where "the milk" may be the oat milk of its list. */
    public CheckFindings checkStep(CookRequest request, String line, String title, List<String> ingredients) {
        var rules = new Rules(lexicon, request);
        ReadLine step = read(line, LineKind.STEP, rules);
        return new CheckFindings(
                violations(step, offences(step, context(rules, title, ingredients), rules), rules), List.of());
    }

    /** The wanted ingredients that a list lacks. */
    public List<Violation> missing(CookRequest request, List<String> ingredients) {
        return missing(request, contents(new Rules(lexicon, request), ingredients));
    }

    /** Whether an ingredient line gives the dish a food; for "a or b", either. */
    public boolean supplies(String line, String food) {
        return contents(new Rules(lexicon, CookRequest.NONE), List.of(line)).haveAny(food, lexicon);
    }

    /** The foods that would make a title true where its dish lacks its base: lentils for a dal that has no pulse. */
    public List<String> lackingBases(CookRequest request, String title, List<String> ingredients) {
        return titles
                .lacking(Wording.of(title, lexicon.mentions(title)), contents(new Rules(lexicon, request), ingredients))
                .values()
                .stream()
                .map(DishBase::food)
                .toList();
    }

    Contents contents(Rules rules, List<String> ingredients) {
        return new Contents(read(ingredients, LineKind.INGREDIENT, rules));
    }

    Context context(Rules rules, String title, List<String> ingredients) {
        return new Context(lexicon, rules, read(ingredients, LineKind.INGREDIENT, rules), List.of(title));
    }

    /** The uses of a line that break the rules. */
    static List<FoodMention> offences(ReadLine line, Rules rules) {
        return Grading.uses(line).stream()
                .filter(use -> use.ingredient() == null || rules.forbid(use.ingredient()))
                .toList();
    }

    static List<FoodMention> offences(ReadLine line, Context context, Rules rules) {
        return offences(line, rules).stream()
                .filter(use -> !context.explains(line, use))
                .toList();
    }

    private CheckFindings findings(Rules asked, List<ReadLine> ingredients, List<ReadLine> prose, List<String> names) {
        Rules rules = asked.beside(ingredients.stream()
                .flatMap(line -> Grading.uses(line).stream())
                .flatMap(use -> Stream.ofNullable(use.ingredient())));
        var violations = new ArrayList<Violation>();
        var unknown = new ArrayList<String>();
        for (ReadLine line : ingredients) {
            violations.addAll(violations(line, offences(line, rules), rules));
            unknown.addAll(line.unknown());
            for (FoodMention use : Grading.uses(line)) {
                Ingredient used = use.ingredient();
                if (used != null && rules.doubt(used) && !rules.forbid(used)) {
                    unknown.add(use.words());
                }
            }
        }
        var context = new Context(lexicon, rules, ingredients, names);
        prose.forEach(line -> violations.addAll(violations(line, offences(line, context, rules), rules)));
        return new CheckFindings(violations, unknown);
    }

    private static List<Violation> violations(ReadLine line, List<FoodMention> offences, Rules rules) {
        var violations = new ArrayList<Violation>();
        for (FoodMention use : offences) {
            Ingredient ingredient = use.ingredient();
            if (ingredient != null && rules.dietAgainst(ingredient).isPresent()) {
                violations.add(new Violation(Kind.DIET, use.words(), line.text()));
            }
            if (ingredient == null || rules.exclusionAgainst(ingredient).isPresent()) {
                violations.add(new Violation(Kind.EXCLUDED, use.words(), line.text()));
            }
        }
        return violations;
    }

    private List<Violation> missing(CookRequest request, Contents contents) {
        return request.wanted().stream()
                .filter(wanted -> !contents.haveAny(wanted, lexicon))
                .map(wanted -> new Violation(Kind.MISSING, wanted, ""))
                .toList();
    }

    private List<Violation> falseClaims(String title, String line, Contents contents, Rules rules) {
        return titles.claims(title, contents, rules).stream()
                .filter(claim -> !claim.isTrue())
                .map(claim -> new Violation(Kind.TITLE, claim.words(), line.strip()))
                .toList();
    }

    private List<ReadLine> read(List<String> lines, LineKind kind, Rules rules) {
        return lines.stream().map(line -> read(line, kind, rules)).toList();
    }

    ReadLine read(String line, LineKind kind, Rules rules) {
        return new LineReader(lexicon).read(line, kind, rules.ownWords());
    }

    private static List<ReadLine> concat(List<ReadLine> first, List<ReadLine> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
