package dev.tadka.bench.diet;

import static java.util.Collections.frequency;

import dev.tadka.bench.Benchmark;
import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.bench.BenchmarkTarget;
import dev.tadka.bench.HeldOutShare;
import dev.tadka.bench.Results;
import dev.tadka.diet.Diet;
import dev.tadka.diet.lexicon.BadLexicon;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/**
 * Every headline figure is for the held-out half of the examples, whose misses {@code --misses} does not list. That half
 * is not wholly unseen: some rules were written from its missed vegan and Indian dishes, so those figures flatter.
 */
@Command(name = "diet", description = "Scores the diet tagger against labelled ingredient names and recipes.")
public final class DietBenchmark extends Benchmark {
    private static final double MAX_NAMES_WRONGLY_VEGAN_PERCENT = 1;
    private static final double MIN_VEGAN_DISHES_KEPT_PERCENT = 88;
    private static final double MAX_INDIAN_UNCERTAIN_PERCENT = 8;

    @Option(names = "--misses", description = "List the misses of the half that is not held out.")
    boolean listMisses;

    @Option(names = "--lexicon", paramLabel = "FOLDER", description = "Add the lexicon files of this folder.")
    private @Nullable Path lexiconFolder;

    record Count(
            String half, String label, int examples, int vegan, int vegetarian, int nonVegetarian, int uncertain) {}

    record Miss(String source, String name, String label, String tagged, String because) {}

    private record Scored(Example example, DietTag tag) {}

    @Override
    protected Results measure() throws IOException {
        Path data = referenceData()
                .orElseThrow(
                        () -> new BenchmarkFailed(
                                "This benchmark scores against labelled data. Name its folder with TADKA_REFERENCE_DATA or --reference-data."));
        DietTagger tagger = new DietTagger(lexicon());
        say("Reading and tagging the examples in " + data);
        List<Scored> names = score(tagger, Examples.names(data));
        List<Scored> recipes = score(tagger, Examples.recipes(data));
        HeldOutShare wronglyVegan = heldOut(
                "non-vegan names called vegan",
                names,
                EnumSet.of(Label.NOT_VEGAN, Label.MEAT_OR_FISH),
                EnumSet.of(Diet.VEGAN));
        HeldOutShare meatMissed = heldOut(
                "meat and fish dishes called vegan or vegetarian",
                recipes,
                EnumSet.of(Label.MEAT_OR_FISH),
                EnumSet.of(Diet.VEGAN, Diet.VEGETARIAN));
        HeldOutShare veganKept =
                heldOut("vegan dishes called vegan", recipes, EnumSet.of(Label.VEGAN), EnumSet.of(Diet.VEGAN));
        HeldOutShare animalListed = heldOut(
                "dishes tagged vegan that list an animal food, called vegan",
                recipes,
                EnumSet.of(Label.VEGAN_IN_NAME),
                EnumSet.of(Diet.VEGAN));
        HeldOutShare indianUncertain = heldOut(
                "Indian dishes called uncertain", recipes, EnumSet.of(Label.INDIAN), EnumSet.of(Diet.UNCERTAIN));

        Results results = new Results()
                .table("names", counts(names))
                .table("recipes", counts(recipes))
                .table("heldOut", List.of(wronglyVegan, meatMissed, veganKept, animalListed, indianUncertain));
        if (listMisses) {
            results.table("misses", misses(Stream.concat(names.stream(), recipes.stream())));
        }
        return results.target(BenchmarkTarget.atMost(
                        wronglyVegan.targetName(), wronglyVegan.percent(), MAX_NAMES_WRONGLY_VEGAN_PERCENT))
                .target(BenchmarkTarget.atMost(meatMissed.targetName(), meatMissed.percent(), 0))
                .target(BenchmarkTarget.atLeast(
                        veganKept.targetName(), veganKept.percent(), MIN_VEGAN_DISHES_KEPT_PERCENT))
                .target(BenchmarkTarget.atMost(animalListed.targetName(), animalListed.percent(), 0))
                .target(BenchmarkTarget.atMost(
                        indianUncertain.targetName(), indianUncertain.percent(), MAX_INDIAN_UNCERTAIN_PERCENT))
                .note(String.format(
                        Locale.ROOT,
                        "Low and high bound a 95%% interval: %d meat and fish dishes show only that under %.1f%% get through.",
                        meatMissed.examples(),
                        meatMissed.highPercent()))
                .note(
                        "Labels are the sources' own. A recipe marked vegan that lists an animal food is counted as vegan_in_name.");
    }

    private Lexicon lexicon() {
        try {
            return lexiconFolder == null
                    ? Lexicon.builtIn()
                    : Lexicon.withUserFiles(lexiconFolder).faultless();
        } catch (BadLexicon e) {
            throw new BenchmarkFailed(String.valueOf(e.getMessage()));
        }
    }

    private static List<Scored> score(DietTagger tagger, List<Example> examples) {
        return examples.stream()
                .map(each -> new Scored(each, tagger.tag(each.title(), each.ingredients(), each.steps())))
                .toList();
    }

    private static HeldOutShare heldOut(String measure, List<Scored> scored, Set<Label> labels, Set<Diet> diets) {
        List<Diet> tagged = scored.stream()
                .filter(each -> each.example().isHeldOut()
                        && labels.contains(each.example().label()))
                .map(each -> each.tag().diet())
                .toList();
        if (tagged.isEmpty()) {
            throw new BenchmarkFailed("The reference data has too few examples labelled " + labels + " to score.");
        }
        return HeldOutShare.of(measure, tagged.stream().filter(diets::contains).count(), tagged.size());
    }

    private static List<Count> counts(List<Scored> scored) {
        List<Count> counts = new ArrayList<>();
        for (Label label : Label.values()) {
            for (boolean heldOut : List.of(false, true)) {
                List<Diet> diets = scored.stream()
                        .filter(each -> each.example().label() == label
                                && each.example().isHeldOut() == heldOut)
                        .map(each -> each.tag().diet())
                        .toList();
                if (!diets.isEmpty()) {
                    counts.add(new Count(
                            heldOut ? "held out" : "working",
                            label.toString(),
                            diets.size(),
                            frequency(diets, Diet.VEGAN),
                            frequency(diets, Diet.VEGETARIAN),
                            frequency(diets, Diet.NON_VEGETARIAN),
                            frequency(diets, Diet.UNCERTAIN)));
                }
            }
        }
        return counts;
    }

    private static List<Miss> misses(Stream<Scored> scored) {
        return scored.filter(each -> !each.example().isHeldOut()
                        && each.example().label().isMissedBy(each.tag().diet()))
                .map(each -> new Miss(
                        each.example().source(),
                        each.example().name(),
                        each.example().label().toString(),
                        each.tag().diet().wireName(),
                        each.tag().evidence().getFirst().term()))
                .toList();
    }
}
