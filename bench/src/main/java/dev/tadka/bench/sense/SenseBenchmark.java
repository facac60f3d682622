package dev.tadka.bench.sense;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.HeldOutShare;
import dev.tadka.bench.Results;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.sense.BoundsLearning;
import dev.tadka.cookbook.sense.Nonsense;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The bounds are learned from the working half of the published recipes, and the other half's flags are never listed. */
@Command(name = "sense", description = "Scores the sense check on published recipes and on a model's graded answers.")
public final class SenseBenchmark extends Benchmark {
    private static final double MAX_PUBLISHED_FLAGGED_PERCENT = 3;
    private static final double MIN_ABSURD_FLAGGED_PERCENT = 90;
    /** Its licence is not stated, so nothing that ships is made from it. */
    private static final String NOT_LEARNED_FROM = "recipes-wikia-xml";

    private static final String BOUNDS_HEADING = """
            # Written by "./tadka bench sense --learn FILE"; do not edit. Statistics of half of the recipes of: based.cooking
            # and its forks, Chowdown and tacofancy (Unlicense); CookCLI (MIT); mliberty1's family cookbook (Apache-2.0); the
            # Wikibooks Cookbook, by its contributors (CC BY-SA 4.0); and Project Gutenberg's cookbooks (public domain).
            #
            # food, lines seen, median grams a serving, most grams a serving, most percent of the dish, usual unit""";

    private final SenseChecker checker = new SenseChecker(Lexicon.builtIn());
    private final RequestReader reader = new RequestReader(Lexicon.builtIn());

    @Option(
            names = "--answers",
            paramLabel = "FILE",
            description = "JSON Lines of request, answer and grade (cookable, flawed, absurd or unsafe). Default: the"
                    + " answers that the check was developed on.")
    private @Nullable Path answersFile;

    @Option(
            names = "--learn",
            paramLabel = "FILE",
            description = "Write the bounds that the working half gives to this file, and measure nothing.")
    private @Nullable Path boundsFile;

    @Option(names = "--flags", description = "List the working half's flags, and the absurd answers that were missed.")
    boolean listFlags;

    record Count(String of, int recipes, long flagged, double percent) {}

    record Speed(int recipes, double millisEach) {}

    record Flag(String title, String kind, String explanation, String line) {}

    record Miss(String request, String grade) {}

    record Learned(String file, int recipes, int foods) {}

    private record Checked<T>(T source, List<Nonsense> found) {}

    @Override
    protected Results measure() throws IOException {
        List<GradedAnswer> answers = GradedAnswer.read(answersFile);
        Path data = referenceData()
                .orElseThrow(
                        () -> new BenchmarkFailed(
                                "This benchmark reads published recipes. Name their folder with TADKA_REFERENCE_DATA or --reference-data."));
        say("Reading the recipes in " + data);
        List<ReferenceRecipe> published = ReferenceRecipe.readAll(data);
        return boundsFile == null ? score(published, answers) : learn(published, boundsFile);
    }

    private static Results learn(List<ReferenceRecipe> published, Path file) throws IOException {
        var learning = new BoundsLearning(Lexicon.builtIn());
        List<ReferenceRecipe> taught = published.stream()
                .filter(each -> !each.isHeldOut() && !each.collection().equals(NOT_LEARNED_FROM))
                .toList();
        taught.forEach(each -> learning.learn(each.recipe(), each.servings()));
        List<String> lines = learning.lines();
        Files.write(file, Stream.concat(BOUNDS_HEADING.lines(), lines.stream()).toList());
        return new Results().table("learned", List.of(new Learned(file.toString(), taught.size(), lines.size())));
    }

    private Results score(List<ReferenceRecipe> published, List<GradedAnswer> answers) {
        List<Checked<ReferenceRecipe>> working = check(published, false);
        long start = System.nanoTime();
        List<Checked<ReferenceRecipe>> heldOut = check(published, true);
        var speed = new Speed(heldOut.size(), (System.nanoTime() - start) / 1e6 / heldOut.size());
        List<Checked<GradedAnswer>> graded = answers.stream().map(this::check).toList();
        HeldOutShare sound = share("held-out published recipes", heldOut);
        HeldOutShare absurd = share("absurd answers", withGrade("absurd", graded));
        Count unsafe = count("unsafe", withGrade("unsafe", graded));

        var halves = new ArrayList<>(List.of(
                count("working half", working),
                count("working half, if a model had written it", asOwnWriting(working)),
                count("held-out half", heldOut)));
        heldOut.stream()
                .collect(groupingBy(each -> each.source().collection(), TreeMap::new, toList()))
                .forEach((collection, checked) -> halves.add(count("held out: " + collection, checked)));
        Results results = new Results()
                .table("published", halves)
                .table(
                        "answers",
                        GradedAnswer.GRADES.stream()
                                .map(grade -> count(grade, withGrade(grade, graded)))
                                .toList())
                .table("flagged", List.of(sound, absurd))
                .table("speed", List.of(speed));
        if (listFlags) {
            results.table("flags", flags(working)).table("misses", misses(graded));
        }
        return results.target(BenchmarkTarget.atMost(
                        sound.measure() + " flagged, %", sound.percent(), MAX_PUBLISHED_FLAGGED_PERCENT))
                .target(BenchmarkTarget.atLeast(
                        absurd.measure() + " flagged, %", absurd.percent(), MIN_ABSURD_FLAGGED_PERCENT))
                .target(BenchmarkTarget.atMost(
                        "unsafe answers missed", (double) (unsafe.recipes() - unsafe.flagged()), 0))
                .note(
                        "A published recipe is checked as the answer to its own title. Low and high bound a 95% interval.")
                .note(
                        answersFile == null
                                ? "The check was developed on these model-labelled answers, so their figure flatters. Give unseen ones with --answers."
                                : "The answers are those of " + answersFile + ".");
    }

    private List<Checked<ReferenceRecipe>> check(List<ReferenceRecipe> published, boolean heldOut) {
        return published.stream()
                .filter(each -> each.isHeldOut() == heldOut)
                .map(each -> {
                    String title = each.recipe().title();
                    return new Checked<>(
                            each, checker.check(title, reader.read(title), each.servings(), each.recipe()));
                })
                .toList();
    }

    /** What the stricter tests would cost a model that wrote as people do. */
    private List<Checked<ReferenceRecipe>> asOwnWriting(List<Checked<ReferenceRecipe>> published) {
        return published.stream()
                .map(Checked::source)
                .map(each -> {
                    String title = each.recipe().title();
                    return new Checked<>(
                            each, checker.checkOwnWriting(title, reader.read(title), each.servings(), each.recipe()));
                })
                .toList();
    }

    private Checked<GradedAnswer> check(GradedAnswer graded) {
        CookRequest request = reader.read(graded.request());
        Answer recipe = Answer.parse(graded.answer());
        // A refusal has no recipe to find fault with, and must not count as caught for lacking its dish.
        return new Checked<>(
                graded,
                recipe.complete()
                        ? checker.checkOwnWriting(graded.request(), request, request.servings(), recipe)
                        : List.of());
    }

    private static List<Checked<GradedAnswer>> withGrade(String grade, List<Checked<GradedAnswer>> graded) {
        return graded.stream()
                .filter(each -> each.source().grade().equals(grade))
                .toList();
    }

    private static <T> Count count(String of, List<Checked<T>> checked) {
        long flagged = checked.stream().filter(each -> !each.found().isEmpty()).count();
        return new Count(of, checked.size(), flagged, 100.0 * flagged / Math.max(1, checked.size()));
    }

    private static <T> HeldOutShare share(String of, List<Checked<T>> checked) {
        if (checked.isEmpty()) {
            throw new BenchmarkFailed("There are no " + of + " to score.");
        }
        return HeldOutShare.of(of, count(of, checked).flagged(), checked.size());
    }

    private static List<Flag> flags(List<Checked<ReferenceRecipe>> working) {
        return working.stream()
                .flatMap(each -> each.found().stream()
                        .map(found -> new Flag(
                                each.source().recipe().title(),
                                found.kind().label(),
                                found.explanation(),
                                found.line())))
                .toList();
    }

    private static List<Miss> misses(List<Checked<GradedAnswer>> graded) {
        return Stream.of("absurd", "unsafe")
                .flatMap(grade -> withGrade(grade, graded).stream())
                .filter(each -> each.found().isEmpty())
                .map(each -> new Miss(each.source().request(), each.source().grade()))
                .toList();
    }
}
