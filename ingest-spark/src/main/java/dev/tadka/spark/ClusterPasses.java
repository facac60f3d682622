package dev.tadka.spark;

import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusParts;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.Rejected;
import dev.tadka.cookbook.Skipped;
import dev.tadka.cookbook.UnknownIngredient;
import dev.tadka.ingestion.cluster.ClusterEvent;
import dev.tadka.ingestion.passes.ByteLines;
import dev.tadka.ingestion.passes.CorpusFiles;
import dev.tadka.ingestion.passes.DeduplicatePass;
import dev.tadka.ingestion.passes.PartedRecipes;
import dev.tadka.ingestion.passes.Progress;
import dev.tadka.ingestion.passes.RecipeIds;
import dev.tadka.ingestion.passes.TagPass;
import dev.tadka.ingestion.passes.TaggedRecipe;
import dev.tadka.ingestion.passes.UnifiedRows;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.ingestion.passes.UnknownTally;
import dev.tadka.ingestion.read.collection.CollectionReader;
import dev.tadka.spark.SourceSplits.SourceFile;
import dev.tadka.system.DurableFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.spark.api.java.JavaSparkContext;

/** Runs one machine's passes on each split, through files on the shared storage. So a lost worker costs only its running tasks. */
final class ClusterPasses {
    private static final String UNIFIED = "unified.jsonl";
    private static final String TAGGED = "tagged.jsonl";
    private static final String COUNTS = "counts.json";

    private final JavaSparkContext spark;
    private final PlanInTransit shared;
    private final UnifiedRows lists;
    private final Path corpus;
    private List<String> unified = List.of();
    private List<String> tagged = List.of();

    ClusterPasses(JavaSparkContext spark, PlanInTransit shared) throws IOException {
        this.spark = spark;
        this.shared = shared;
        this.corpus = Files.createDirectories(shared.plan().corpus());
        this.lists = new UnifiedRows(shared.newFolder().resolve(UNIFIED), corpus, Progress.IGNORED);
    }

    void unify() throws IOException {
        PlanInTransit plan = shared;
        try (lists) {
            List<List<SourceFile>> splits =
                    SourceSplits.of(plan.plan(), reader(plan), lists, spark.defaultParallelism());
            unified = spark.parallelize(splits, splits.size())
                    .map(files -> read(files, plan))
                    .collect();
            for (String folder : unified) {
                each(folder, CorpusFiles.REJECTED, Rejected.class, lists::add);
                each(folder, CorpusFiles.SKIPPED, Skipped.class, lists::add);
                each(folder, CorpusFiles.LEFT_OUT, LeftOut.class, lists::add);
                each(folder, CorpusFiles.BACKGROUND, BackgroundArticle.class, lists::add);
            }
        }
    }

    void tag() throws IOException {
        PlanInTransit plan = shared;
        tagged = spark.parallelize(unified, unified.size())
                .map(folder -> {
                    Path file = plan.newFolder().resolve(TAGGED);
                    new TagPass(plan.lexicon()).run(Path.of(folder, UNIFIED), file, Progress.IGNORED);
                    return file.toString();
                })
                .collect();
        for (String folder : unified) {
            DurableFiles.deleteTree(Path.of(folder));
        }
    }

    ClusterEvent deduplicate() throws IOException {
        PlanInTransit plan = shared;
        var files = new ArrayList<>(tagged);
        List<String> parts = new ClusterDuplicates(spark, plan, files)
                .verdicts()
                .mapPartitionsWithIndex(
                        (split, verdicts) -> List.of(part(Path.of(files.get(split)), verdicts, plan))
                                .iterator(),
                        false)
                .collect();
        var unknown = new UnknownTally(DeduplicatePass.MAX_UNKNOWN_KINDS);
        Map<String, Long> diets = new LinkedHashMap<>();
        long kept = 0;
        long duplicates = 0;
        for (int number = 0; number < parts.size(); number++) {
            String folder = parts.get(number);
            for (String name : List.of(CorpusFiles.RECIPES, CorpusFiles.DUPLICATES)) {
                DurableFiles.rename(Path.of(folder, name), corpus.resolve(CorpusParts.name(name, number)));
            }
            each(folder, CorpusFiles.UNKNOWN, UnknownIngredient.class, unknown::add);
            var counts = JsonLines.decode(Files.readAllBytes(Path.of(folder, COUNTS)), DeduplicatePass.Counts.class);
            counts.diets().forEach((diet, count) -> diets.merge(diet, count, Long::sum));
            kept += counts.kept();
            duplicates += counts.duplicates();
        }
        JsonLines.writeAll(corpus.resolve(CorpusFiles.UNKNOWN), unknown.mostFrequentFirst());
        UnifyPass.Counts listed = lists.counts();
        return ClusterEvent.finished(
                new UnifyPass.Counts(
                        kept + duplicates, listed.rejected(), listed.articles(), listed.skipped(), listed.leftOut()),
                new DeduplicatePass.Counts(kept, duplicates, diets, unknown.kinds()));
    }

    private static CollectionReader reader(PlanInTransit plan) {
        return new CollectionReader(plan.plan().limits(), plan.lexicon());
    }

    private static String read(List<SourceFile> files, PlanInTransit plan) throws IOException {
        Path folder = plan.newFolder();
        CollectionReader reader = reader(plan);
        try (var rows = new UnifiedRows(folder.resolve(UNIFIED), folder, Progress.IGNORED)) {
            for (SourceFile file : files) {
                reader.readFile(Path.of(file.path()), file.name(), rows.sink(file.license(), file.attribution()));
            }
        }
        return folder.toString();
    }

    private static String part(Path tagged, Iterator<RowVerdict> verdicts, PlanInTransit plan) throws IOException {
        Map<Integer, RowVerdict> byPlace = new HashMap<>();
        verdicts.forEachRemaining(verdict -> byPlace.put(BySplit.placeOf(verdict.row()), verdict));
        Path folder = plan.newFolder();
        try (var lines = new ByteLines(tagged);
                var parted = new PartedRecipes(folder)) {
            int place = 0;
            for (byte[] line = lines.next(); line != null; line = lines.next()) {
                TaggedRecipe recipe = JsonLines.decode(line, TaggedRecipe.class);
                RowVerdict verdict = byPlace.getOrDefault(place++, RowVerdict.KEPT);
                byte[] named =
                        TaggedRecipe.withId(line, RecipeIds.of(RecipeIds.contentHash(recipe.id()), verdict.copy()));
                if (verdict.duplicateOf() == null) {
                    parted.keep(named, recipe.diet(), !recipe.unknown().isEmpty());
                } else {
                    parted.setAside(named, verdict.duplicateOf());
                }
            }
            Files.write(folder.resolve(COUNTS), JsonLines.encode(parted.counts()));
        }
        return folder.toString();
    }

    private static <T> void each(String folder, String name, Class<T> type, Consumer<T> action) {
        try (Stream<T> rows = JsonLines.read(Path.of(folder, name), type)) {
            rows.forEach(action);
        }
    }
}
