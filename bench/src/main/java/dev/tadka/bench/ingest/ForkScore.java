package dev.tadka.bench.ingest;

import static java.util.stream.Collectors.toMap;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.experiments.ThreePasses;
import dev.tadka.ingestion.passes.CorpusFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * De-duplication of three forks of based.cooking, in which files with the same slug are the same recipe. The truth comes
 * from the file names alone, so a copy that cannot be read counts as a repeat missed.
 */
record ForkScore(int files, long distinct, int merged, long mergedRightly, double recall, double precision) {
    private static final List<String> FORKS = List.of("based-cooking", "foss-cooking", "public-domain-recipes");
    private static final Set<String> NOT_RECIPES = Set.of("SOURCE.md", "LICENSE.txt");

    static ForkScore of(Path data, Path scratch) throws IOException {
        List<Path> forks = FORKS.stream().map(data::resolve).toList();
        List<String> slugs = slugsIn(forks);
        long distinct = slugs.stream().distinct().count();

        Path corpus = Files.createTempDirectory(scratch, "forks");
        ThreePasses.run(forks, corpus);
        Map<String, String> keptSlugs =
                JsonLines.readAll(corpus.resolve(CorpusFiles.RECIPES), CorpusRecipe.class).stream()
                        .collect(toMap(
                                CorpusRecipe::id, kept -> slug(kept.source().file())));
        List<CorpusRecipe> merged = JsonLines.readAll(corpus.resolve(CorpusFiles.DUPLICATES), CorpusRecipe.class);
        long right = merged.stream()
                .filter(copy -> slug(copy.source().file()).equals(keptSlugs.get(copy.duplicateOf())))
                .count();
        return new ForkScore(
                slugs.size(),
                distinct,
                merged.size(),
                right,
                (double) right / (slugs.size() - distinct),
                (double) right / Math.max(1, merged.size()));
    }

    private static List<String> slugsIn(List<Path> forks) throws IOException {
        List<String> slugs = new ArrayList<>();
        for (Path fork : forks) {
            if (!Files.isDirectory(fork)) {
                throw new BenchmarkFailed("The reference data has no folder " + fork + ".");
            }
            try (Stream<Path> files = Files.list(fork)) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> !NOT_RECIPES.contains(name))
                        .forEach(name -> slugs.add(slug(name)));
            }
        }
        return slugs;
    }

    /** One fork puts its author before the slug: {@code tait__bolognese-sauce.md}. */
    private static String slug(String file) {
        return file.replaceFirst("^.*__", "");
    }
}
