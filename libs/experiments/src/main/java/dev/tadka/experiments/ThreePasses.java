package dev.tadka.experiments;

import dev.tadka.cookbook.RecipeSimilarity;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.passes.DeduplicatePass;
import dev.tadka.ingestion.passes.Progress;
import dev.tadka.ingestion.passes.RecipeCollection;
import dev.tadka.ingestion.passes.TagPass;
import dev.tadka.ingestion.passes.UnifyPass;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** One timed run of the service's own passes, from files on disk to the files of a corpus. */
public record ThreePasses(
        long recipes,
        long duplicates,
        long rejected,
        long heapMebibytes,
        double unifySeconds,
        double tagSeconds,
        double deduplicateSeconds,
        double seconds,
        long unifiedBytes) {

    public static ThreePasses run(List<Path> inputs, Path folder) throws IOException {
        Path unified = Files.createDirectories(folder).resolve("unified.jsonl");
        Path tagged = folder.resolve("tagged.jsonl");
        Lexicon lexicon = Lexicon.builtIn();
        List<RecipeCollection> collections = inputs.stream()
                .map(input -> new RecipeCollection(input, null, null))
                .toList();

        long start = System.nanoTime();
        UnifyPass.Counts read = new UnifyPass(new CollectionReader(ReadLimits.DEFAULTS, lexicon))
                .run(collections, unified, folder, Progress.IGNORED);
        long afterUnify = System.nanoTime();
        new TagPass(lexicon).run(unified, tagged, Progress.IGNORED);
        long unifiedBytes = Files.size(unified);
        Files.delete(unified);
        long afterTag = System.nanoTime();
        DeduplicatePass.Counts parted =
                new DeduplicatePass(RecipeSimilarity.USUAL).run(tagged, folder, Progress.IGNORED);
        long end = System.nanoTime();

        return new ThreePasses(
                parted.kept() + parted.duplicates(),
                parted.duplicates(),
                read.rejected(),
                Runtime.getRuntime().maxMemory() >> 20,
                (afterUnify - start) / 1e9,
                (afterTag - afterUnify) / 1e9,
                (end - afterTag) / 1e9,
                (end - start) / 1e9,
                unifiedBytes);
    }
}
