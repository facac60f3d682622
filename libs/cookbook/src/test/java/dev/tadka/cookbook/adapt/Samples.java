package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Recipes in the shape of the sample collection. */
final class Samples {
    private Samples() {}

    static List<Recipe> collection() {
        try (Stream<Path> files = Files.list(Path.of("../../samples/collection"))) {
            return files.filter(file -> file.toString().endsWith(".yaml"))
                    .sorted()
                    .flatMap(file -> read(new YAMLMapper().readTree(file)).stream())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Recipe> read(JsonNode recipes) {
        return recipes.valueStream()
                .filter(node -> node.has("steps"))
                .map(Samples::recipe)
                .toList();
    }

    private static Recipe recipe(JsonNode node) {
        List<RecipeDetails.Time> times = node.has("totalTime")
                ? List.of(new RecipeDetails.Time(
                        "Total time", node.path("totalTime").asString()))
                : List.of();
        return new Recipe(
                new Answer(node.path("title").asString(), texts(node, "ingredients"), texts(node, "steps")),
                node.has("servings") ? node.path("servings").asInt() : null,
                new RecipeDetails(null, texts(node, "notes"), times, List.of(), List.of()));
    }

    static List<String> texts(JsonNode node, String field) {
        return node.path(field).valueStream().map(JsonNode::asString).toList();
    }
}
