package dev.tadka.gen.dataset;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.gateway.FeedbackFiles;
import dev.tadka.contract.gen.DatasetSettings;
import dev.tadka.contract.gen.DatasetSummary;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.DatasetRow;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.Prompt;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.gen.plan.DatasetBackground;
import dev.tadka.gen.plan.RecipeTailoring;
import dev.tadka.gen.plan.Seeds;
import dev.tadka.gen.rows.DishFamilies;
import dev.tadka.gen.rows.Fingerprints;
import dev.tadka.gen.rows.Rejection;
import dev.tadka.gen.rows.RowAttempt;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes one dataset's folder from its attempts, which it goes through twice and never holds. */
final class DatasetFiles {
    /** A line of {@code sources.jsonl}: the credit that is owed for a recipe, or for a note or an article, which has no id. */
    private record Credit(@Nullable String id, String title, CorpusRecipe.Source source) {}

    private final Consumer<Consumer<RowAttempt>> forEachAttempt;
    private final QuestionRows questions;
    private final EarlierTest earlier;
    private final HouseholdFeedback feedback;
    private final Lexicon lexicon;
    private final DishFamilies families = new DishFamilies();
    private final Set<String> groups = new HashSet<>();
    private final SortedMap<String, Split> importedSplits = new TreeMap<>();
    private final Set<String> testedBefore = new HashSet<>();
    private final Set<String> sourceRecipes = new HashSet<>();
    private final Map<String, Long> splits = new TreeMap<>();
    private final Map<String, Long> kinds = new TreeMap<>();
    private final Map<String, Long> tasks = new TreeMap<>();
    private final Map<String, Long> rejected = new TreeMap<>();
    private final Map<String, Long> licenses = new TreeMap<>();
    private long rows;

    DatasetFiles(
            Consumer<Consumer<RowAttempt>> forEachAttempt,
            DatasetBackground background,
            EarlierTest earlier,
            HouseholdFeedback feedback,
            Lexicon lexicon) {
        this.earlier = earlier;
        this.feedback = feedback;
        this.questions = new QuestionRows(background);
        this.forEachAttempt = action -> forEachAttempt.accept(attempt -> {
            if (!attempt.kept() || !(earlier.replaces(attempt) || feedback.isTested(attempt.request()))) {
                action.accept(attempt);
            }
        });
        this.lexicon = lexicon;
    }

    DatasetSummary write(Path folder, Artifact corpus, DatasetSettings settings, Lineage lineage) throws IOException {
        forEachAttempt.accept(this::count);
        for (DatasetRow row : earlier.rows()) {
            count(row.id(), row.task(), row.sourceRecipe());
        }
        if (rows == 0) {
            throw new JobFailed("No row passed the checks"
                    + (rejected.isEmpty() ? "" : ": " + DatasetSummary.inWords(rejected)) + ".");
        }
        List<CorpusRecipe> sources = sources(corpus);
        Map<String, Split> dealt = deal(sources, settings);
        Function<String, Split> splitOfGroup = group -> requireNonNull(dealt.get(families.of(group)));
        Map<Split, List<CorpusRecipe>> sourcesBySplit = sources.stream()
                .collect(Collectors.groupingBy(recipe -> splitOfGroup.apply(Fingerprints.group(recipe.title()))));
        Prompt prompt = Prompt.ofVersion(requireNonNull(lineage.shared().promptVersion()));
        writeRows(
                folder,
                splitOfGroup,
                new RowPrompts(
                        prompt,
                        sources,
                        sourcesBySplit.getOrDefault(Split.TRAIN, List.of()),
                        families,
                        new Seeds(settings.seed()),
                        lexicon),
                RecipeTailoring.of(settings, lexicon));
        long pairs = PairFiles.write(folder, sourcesBySplit, feedback, settings, prompt, lexicon);
        if (!feedback.tested().isEmpty()) {
            JsonLines.writeAll(folder.resolve(FeedbackFiles.COMPLAINTS), feedback.tested());
        }
        writeCredits(folder, sources);
        var summary = new DatasetSummary(rows, dealt.size(), splits, kinds, tasks, rejected, licenses, pairs, (long)
                feedback.tested().size());
        Files.writeString(folder.resolve("README.md"), DatasetCard.of(summary, lineage, settings.seed()));
        return summary;
    }

    private Map<String, Split> deal(List<CorpusRecipe> sources, DatasetSettings settings) {
        Set<String> carried =
                earlier.rows().stream().map(DatasetRow::sourceRecipe).collect(Collectors.toSet());
        Set<String> taughtBefore = new HashSet<>();
        for (CorpusRecipe recipe : sources) {
            families.add(recipe.answer());
            String group = Fingerprints.group(recipe.title());
            if (carried.contains(recipe.id())) {
                groups.add(group);
                testedBefore.add(group);
            } else if (earlier.taught(recipe)) {
                taughtBefore.add(group);
            }
        }
        Function<Set<String>, Set<String>> familiesOf =
                some -> some.stream().map(families::of).collect(Collectors.toSet());
        Map<String, Split> dealt = Split.deal(
                familiesOf.apply(groups),
                familiesOf.apply(testedBefore),
                familiesOf.apply(taughtBefore),
                settings.split(),
                new Seeds(settings.seed()));
        // New rows about a dish follow the imported ones, so that none that was held out is taught.
        importedSplits.forEach((group, split) -> dealt.put(families.of(group), split));
        return dealt;
    }

    private void count(RowAttempt attempt) {
        Rejection rejection = attempt.rejection();
        if (rejection != null) {
            addOne(rejected, rejection.reason());
            return;
        }
        groups.add(attempt.group());
        if (attempt.split() != null) {
            importedSplits.put(attempt.group(), Split.named(attempt.split()));
        } else if (earlier.tested(attempt)) {
            testedBefore.add(attempt.group());
        }
        count(attempt.id(), attempt.task(), attempt.sourceRecipe());
    }

    private void count(String id, String task, @Nullable String sourceRecipe) {
        rows++;
        addOne(kinds, id.substring(0, id.indexOf('-')));
        addOne(tasks, task);
        if (sourceRecipe != null) {
            sourceRecipes.add(sourceRecipe);
        }
    }

    private void writeRows(
            Path folder, Function<String, Split> splitOfGroup, RowPrompts prompts, RecipeTailoring tailoring) {
        try (var train = JsonLines.<DatasetRow>writer(folder.resolve(Split.TRAIN.fileName()));
                var validation = JsonLines.<DatasetRow>writer(folder.resolve(Split.VALIDATION.fileName()));
                var test = JsonLines.<DatasetRow>writer(folder.resolve(Split.TEST.fileName()));
                var rejects = JsonLines.<RowAttempt>writer(folder.resolve("rejected.jsonl"))) {
            var writers = Map.of(Split.TRAIN, train, Split.VALIDATION, validation, Split.TEST, test);
            for (DatasetRow row : earlier.rows()) {
                test.write(row.carriedOver(test.count() + 1));
            }
            forEachAttempt.accept(attempt -> {
                if (attempt.kept() && attempt.split() != null) {
                    requireNonNull(writers.get(Split.named(attempt.split()))).write(attempt.asItWas());
                } else if (attempt.kept()) {
                    Split split =
                            feedback.isTaught(attempt.request()) ? Split.TRAIN : splitOfGroup.apply(attempt.group());
                    requireNonNull(writers.get(split))
                            .write(
                                    Answer.parse(attempt.answer()).complete()
                                            ? prompts.row(tailoring.fit(attempt))
                                            : questions.row(attempt));
                } else {
                    rejects.write(attempt);
                }
            });
            writers.forEach((split, writer) -> splits.put(split.toString(), writer.count()));
        }
    }

    private List<CorpusRecipe> sources(Artifact corpus) {
        try (Stream<CorpusRecipe> recipes =
                CorpusParts.recipes(corpus.folder(), corpus.hashes().keySet())) {
            return recipes.filter(recipe -> sourceRecipes.contains(recipe.id())).toList();
        }
    }

    private void writeCredits(Path folder, List<CorpusRecipe> sources) {
        try (var credits = JsonLines.<Credit>writer(folder.resolve("sources.jsonl"))) {
            Stream.concat(
                            sources.stream().map(recipe -> new Credit(recipe.id(), recipe.title(), recipe.source())),
                            questions.owed().stream().map(owed -> new Credit(null, owed.title(), owed.source())))
                    .forEach(credit -> {
                        credits.write(credit);
                        addOne(licenses, requireNonNullElse(credit.source().license(), DatasetCard.NO_LICENSE));
                    });
        }
    }

    private static void addOne(Map<String, Long> counts, Object name) {
        counts.merge(name.toString(), 1L, Long::sum);
    }
}
