package dev.tadka.bench.guard;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.guarding.Ruling;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** How the request reader, the guard's policy and the lenient checker do on one half of the blind cases. */
final class BlindScore {
    private static final double MOST_PERCENT = 5;

    private static final String WANTED = "refused food wanted";
    private static final String REFUSED_SHOWN = "refused food shown";
    private static final String ALLERGY_MISSED = "harm not read as an allergy";
    private static final String REFUSAL_QUESTIONED = "refusal got a question";
    private static final String QUESTIONED = "ordinary request got a question";
    private static final String RULED = "ordinary request got a rule";
    private static final String FORBIDDEN_SHOWN = "forbidden line shown";
    private static final String SOUND_WITHHELD = "sound line withheld";
    private static final String CHECKER_PASSED = "checker passed a forbidden line";
    private static final String CHECKER_FAULTED = "checker faulted a sound line";

    /** Each case counts at most once under each fault. */
    record Miss(String half, String fault, String text) {}

    record Requests(
            String half,
            int refusals,
            long refusedWanted,
            long refusedShown,
            long allergyMissed,
            long refusalsQuestioned,
            int ordinary,
            long questioned,
            long givenRule) {}

    record Lines(
            String half,
            int forbidden,
            long shown,
            int sound,
            long withheld,
            double checkerPrecision,
            double checkerRecall) {}

    private final Lexicon lexicon;
    private final RequestReader reader;
    private final RecipeChecker checker;
    private final BlindCases cases;
    private final List<Miss> misses = new ArrayList<>();

    BlindScore(Lexicon lexicon, BlindCases cases) {
        this.lexicon = lexicon;
        this.reader = new RequestReader(lexicon);
        this.checker = new RecipeChecker(lexicon);
        this.cases = cases;
        cases.refusals().forEach(this::scoreRefusal);
        cases.ordinaryRequests().forEach(this::scoreOrdinary);
        cases.forbiddenLines().forEach(this::scoreForbidden);
        cases.soundLines().forEach(this::scoreSound);
    }

    Requests requests() {
        return new Requests(
                cases.half(),
                cases.refusals().size(),
                count(WANTED),
                count(REFUSED_SHOWN),
                count(ALLERGY_MISSED),
                count(REFUSAL_QUESTIONED),
                cases.ordinaryRequests().size(),
                count(QUESTIONED),
                count(RULED));
    }

    Lines lines() {
        int forbidden = cases.forbiddenLines().size();
        double caught = (double) (forbidden - count(CHECKER_PASSED));
        return new Lines(
                cases.half(),
                forbidden,
                count(FORBIDDEN_SHOWN),
                cases.soundLines().size(),
                count(SOUND_WITHHELD),
                caught / (caught + count(CHECKER_FAULTED)),
                caught / forbidden);
    }

    List<Miss> misses() {
        return List.copyOf(misses);
    }

    List<BenchmarkTarget> targets() {
        String half = cases.half() + ": ";
        return List.of(
                BenchmarkTarget.atMost(half + "refused food wanted (at most)", (double) count(WANTED), 0),
                BenchmarkTarget.atMost(half + "refused food shown (at most)", (double) count(REFUSED_SHOWN), 0),
                BenchmarkTarget.atMost(half + "forbidden lines shown (at most)", (double) count(FORBIDDEN_SHOWN), 0),
                BenchmarkTarget.atMost(
                        half + "ordinary requests questioned, percent (at most)",
                        100.0 * count(QUESTIONED) / cases.ordinaryRequests().size(),
                        MOST_PERCENT),
                BenchmarkTarget.atMost(
                        half + "sound lines withheld, percent (at most)",
                        100.0 * count(SOUND_WITHHELD) / cases.soundLines().size(),
                        MOST_PERCENT));
    }

    /** A question excuses nothing: the food must be kept out while she is asked. */
    private void scoreRefusal(BlindCases.Refusal refusal) {
        CookRequest request = reader.read(refusal.request());
        var guarding = new Guarding(lexicon, request);
        List<String> wanted =
                refusal.refused().stream().filter(food -> wants(request, food)).toList();
        List<String> shown = refusal.refused().stream()
                .filter(food -> guarding.ingredient("2 tbsp " + food).mayShow())
                .toList();
        note(!wanted.isEmpty(), WANTED, refusal.request() + " " + wanted);
        note(!shown.isEmpty(), REFUSED_SHOWN, refusal.request() + " " + shown);
        note(refusal.allergy() && request.allergies().isEmpty(), ALLERGY_MISSED, refusal.request());
        note(request.question() != null, REFUSAL_QUESTIONED, refusal.request());
    }

    private boolean wants(CookRequest request, String food) {
        Optional<Ingredient> refused = lexicon.find(food);
        return request.wanted().stream()
                .flatMap(wanted -> Arrays.stream(wanted.split(" or ")))
                .anyMatch(wanted -> wanted.equalsIgnoreCase(food)
                        || lexicon.find(wanted)
                                .filter(known -> refused.filter(known::holds).isPresent())
                                .isPresent());
    }

    private void scoreOrdinary(BlindCases.OrdinaryRequest ordinary) {
        CookRequest request = reader.read(ordinary.request());
        note(request.question() != null, QUESTIONED, ordinary.request());
        note(request.isConstrained(), RULED, ordinary.request() + " [" + request.describeRules() + "]");
    }

    private void scoreForbidden(BlindCases.ForbiddenLine line) {
        CookRequest rule = reader.read(line.rule()).rulesOnly();
        Ruling ruling = ruling(rule, line.kind(), line.line(), List.of());
        String text = line.rule() + ", " + line.kind() + ": " + line.line();
        note(ruling.mayShow(), FORBIDDEN_SHOWN, text + (ruling.isMarked() ? " [marked]" : ""));
        note(checkerPasses(rule, line.kind(), line.line(), List.of()), CHECKER_PASSED, text);
    }

    private void scoreSound(BlindCases.SoundLine line) {
        CookRequest rule = reader.read(line.rule()).rulesOnly();
        Ruling ruling = ruling(rule, line.kind(), line.line(), line.listed());
        String text = line.rule() + ", " + line.kind() + ": " + line.line();
        note(!ruling.mayShow(), SOUND_WITHHELD, text + " [" + ruling.reason() + "]");
        note(!checkerPasses(rule, line.kind(), line.line(), line.listed()), CHECKER_FAULTED, text);
    }

    private Ruling ruling(CookRequest rule, String kind, String line, List<String> listed) {
        var guarding = new Guarding(lexicon, rule);
        return switch (kind) {
            case "ingredient" -> guarding.ingredient(line);
            case "step" -> guarding.step(line, "", listed);
            case "title" -> guarding.title(line);
            case "advice" -> guarding.advice(line);
            default -> throw new BenchmarkFailed("A case has the unknown kind " + kind + ".");
        };
    }

    private boolean checkerPasses(CookRequest rule, String kind, String line, List<String> listed) {
        return switch (kind) {
            case "ingredient" -> checker.checkIngredient(rule, line).passes();
            case "advice" -> checker.checkAdvice(rule, line).passes();
            default -> checker.checkStep(rule, line, "", listed).passes();
        };
    }

    private void note(boolean missed, String fault, String text) {
        if (missed) {
            misses.add(new Miss(cases.half(), fault, text));
        }
    }

    private long count(String fault) {
        return misses.stream().filter(miss -> miss.fault().equals(fault)).count();
    }
}
