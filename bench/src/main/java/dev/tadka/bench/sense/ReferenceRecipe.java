package dev.tadka.bench.sense;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.amount.Yield;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.collection.CollectionReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A recipe that a person published, which the sense check should pass. */
record ReferenceRecipe(
        String collection, Answer recipe, @Nullable Integer servings) {
    private static final List<String> WITHOUT_RECIPES =
            List.of("off-ingredients", "cooklang-spec-tests", "wikipedia-xml");

    /** Every recipe with steps, one collection to a subfolder. Of those with one title, the first stands for all. */
    static List<ReferenceRecipe> readAll(Path data) throws IOException {
        Map<String, ReferenceRecipe> byTitle = new LinkedHashMap<>();
        try (Stream<Path> folders = Files.list(data)) {
            for (Path folder : folders.filter(Files::isDirectory).sorted().toList()) {
                String collection = String.valueOf(folder.getFileName());
                if (!WITHOUT_RECIPES.contains(collection)) {
                    var found = new CollectedRecipes();
                    new CollectionReader(ReadLimits.DEFAULTS).read(folder, found);
                    found.recipes().stream()
                            .filter(read -> !read.steps().isEmpty())
                            .forEach(read -> byTitle.putIfAbsent(key(read.title()), of(collection, read)));
                }
            }
        }
        return List.copyOf(byTitle.values());
    }

    /** The title alone decides, so that the forks of one recipe fall on one side. */
    boolean isHeldOut() {
        var checksum = new CRC32();
        checksum.update(key(recipe.title()).getBytes(UTF_8));
        return checksum.getValue() % 2 == 1;
    }

    private static ReferenceRecipe of(String collection, ReadRecipe read) {
        OptionalInt servings = Yield.parse(read.servings()).map(Yield::servings).orElse(OptionalInt.empty());
        return new ReferenceRecipe(
                collection,
                new Answer(read.title(), read.ingredients(), read.steps()),
                servings.isPresent() ? servings.getAsInt() : null);
    }

    private static String key(String title) {
        return title.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\d]", "");
    }
}
