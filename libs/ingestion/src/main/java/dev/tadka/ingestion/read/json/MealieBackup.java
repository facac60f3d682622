package dev.tadka.ingestion.read.json;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Mealie's backup is a dump of its tables. This joins them into the objects that its recipe export holds. */
final class MealieBackup {

    private MealieBackup() {}

    static boolean matches(JsonNode tree) {
        return tree.path("recipes_ingredients").isArray()
                && tree.path("recipes").isArray();
    }

    static JsonNode recipes(JsonNode database) {
        Map<String, List<ObjectNode>> foods = rows(database, "ingredient_foods", "id");
        Map<String, List<ObjectNode>> units = rows(database, "ingredient_units", "id");
        Map<String, List<ObjectNode>> recipes = rows(database, "recipes", "id");
        Map<String, List<ObjectNode>> ingredients = rows(database, "recipes_ingredients", "recipe_id");
        Map<String, List<ObjectNode>> steps = rows(database, "recipe_instructions", "recipe_id");
        Map<String, List<ObjectNode>> notes = rows(database, "notes", "recipe_id");
        for (List<ObjectNode> lines : ingredients.values()) {
            for (ObjectNode line : lines) {
                line.putArray("food").addAll(referred(line, "food_id", foods));
                line.putArray("unit").addAll(referred(line, "unit_id", units));
                referred(line, "referenced_recipe_id", recipes)
                        .forEach(recipe -> line.set("referenced_recipe", recipe.path("name")));
            }
        }
        for (List<ObjectNode> sameId : recipes.values()) {
            for (ObjectNode recipe : sameId) {
                recipe.putArray("recipe_ingredient").addAll(referred(recipe, "id", ingredients));
                recipe.putArray("recipe_instructions").addAll(referred(recipe, "id", steps));
                recipe.putArray("notes").addAll(referred(recipe, "id", notes));
            }
        }
        label(database, recipes, "tags", "tag_id");
        label(database, recipes, "tools", "tool_id");
        label(database, recipes, "categories", "category_id");
        return database.path("recipes");
    }

    private static void label(JsonNode database, Map<String, List<ObjectNode>> recipes, String table, String column) {
        Map<String, List<ObjectNode>> labels = rows(database, table, "id");
        for (JsonNode link : database.path("recipes_to_" + table)) {
            for (ObjectNode recipe : referred(link, "recipe_id", recipes)) {
                recipe.withArrayProperty(table).addAll(referred(link, column, labels));
            }
        }
    }

    private static List<ObjectNode> referred(JsonNode row, String column, Map<String, List<ObjectNode>> table) {
        return row.hasNonNull(column) ? table.getOrDefault(key(row, column), List.of()) : List.of();
    }

    private static Map<String, List<ObjectNode>> rows(JsonNode database, String table, String column) {
        return database.path(table)
                .valueStream()
                .filter(JsonNode::isObject)
                .map(ObjectNode.class::cast)
                .sorted(Comparator.comparingInt(row -> row.path("position").asInt(0)))
                .collect(Collectors.groupingBy(row -> key(row, column)));
    }

    /** Its ids are UUIDs, written with or without hyphens. */
    private static String key(JsonNode row, String column) {
        return row.path(column).toString().replace("-", "");
    }
}
