package dev.tadka.bench.diet;

import dev.tadka.bench.BenchmarkFailed;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the labelled names and recipes of the reference data. */
final class Examples {
    private static final String NAMES = "off-ingredients";

    private Examples() {}

    /** The ingredient names of Open Food Facts that are marked vegan, or marked not vegan. */
    static List<Example> names(Path data) throws IOException {
        Path file = data.resolve(NAMES).resolve("ingredients-diet.tsv");
        if (!Files.isRegularFile(file)) {
            return List.of();
        }
        List<List<String>> rows = Files.readAllLines(file).stream()
                .map(line -> List.of(line.split("\t", -1)))
                .toList();
        List<String> header = rows.isEmpty() ? List.of() : rows.getFirst();
        if (!header.containsAll(List.of("name", "vegan", "vegetarian"))
                || rows.stream().anyMatch(row -> row.size() != header.size())) {
            throw new BenchmarkFailed(file + " needs the columns name, vegan and vegetarian, in every row.");
        }
        List<Example> examples = new ArrayList<>();
        for (List<String> row : rows.subList(1, rows.size())) {
            String vegan = row.get(header.indexOf("vegan"));
            Label notVegan = row.get(header.indexOf("vegetarian")).equals("no") ? Label.MEAT_OR_FISH : Label.NOT_VEGAN;
            if (vegan.equals("yes") || vegan.equals("no")) {
                Label label = vegan.equals("yes") ? Label.VEGAN : notVegan;
                examples.add(new Example(NAMES, label, "", List.of(row.get(header.indexOf("name"))), List.of()));
            }
        }
        return examples;
    }

    /** Every recipe whose own tags give a label. Of those with one title and one label, the first stands for all. */
    static List<Example> recipes(Path data) throws IOException {
        Map<String, Example> byTitle = new LinkedHashMap<>();
        for (Path folder : collections(data)) {
            CollectedRecipes found = new CollectedRecipes();
            new CollectionReader(ReadLimits.DEFAULTS).read(folder, found);
            String source = String.valueOf(folder.getFileName());
            for (ReadRecipe recipe : found.recipes()) {
                Label.of(recipe.tags(), recipe.ingredients())
                        .forEach(label -> byTitle.putIfAbsent(
                                label + recipe.title().toLowerCase(Locale.ROOT),
                                new Example(source, label, recipe.title(), recipe.ingredients(), recipe.steps())));
            }
        }
        return List.copyOf(byTitle.values());
    }

    private static List<Path> collections(Path data) throws IOException {
        try (Stream<Path> folders = Files.list(data)) {
            return folders.filter(folder -> Files.isDirectory(folder) && !folder.endsWith(NAMES))
                    .sorted()
                    .toList();
        }
    }
}
