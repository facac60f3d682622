package dev.tadka.ingestion.read.json;

import dev.tadka.cookbook.export.SchemaOrgRecipe;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.recipe.Field;
import dev.tadka.ingestion.read.recipe.NamedFieldRecords;
import dev.tadka.ingestion.read.recipe.NoteDraft;
import dev.tadka.ingestion.read.recipe.RecipeDraft;
import dev.tadka.ingestion.read.recipe.Source;
import dev.tadka.ingestion.read.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;
import tools.jackson.databind.node.ObjectNode;

/** Finds the recipes and notes in a tree, however they are wrapped: a list, {@code @graph}, an envelope. */
public final class RecipeFinder {

    private final NamedFieldRecords records = new NamedFieldRecords();

    /** A record of a tree. */
    public sealed interface Found {
        void handTo(Source source, String place, Format container);
    }

    /** A draft, with the export that its fields betray, if any. */
    public record FoundRecipe(RecipeDraft draft, @Nullable Format dialect) implements Found {
        @Override
        public void handTo(Source source, String place, Format container) {
            source.accept(draft, place, container == Format.JSON && dialect != null ? dialect : container);
        }
    }

    private record FoundNote(NoteDraft note) implements Found {
        @Override
        public void handTo(Source source, String place, Format container) {
            note.handTo(source, place, container);
        }
    }

    /** The recipes alone. */
    public List<FoundRecipe> recipes(JsonNode tree) {
        return find(tree).stream()
                .flatMap(found -> found instanceof FoundRecipe recipe ? Stream.of(recipe) : Stream.empty())
                .toList();
    }

    /** A record that stands in a list of recipes is among the results even if it is none, so that it gets reported. */
    List<Found> find(JsonNode tree) {
        List<Found> found = new ArrayList<>(1);
        search(MealieBackup.matches(tree) ? MealieBackup.recipes(tree) : tree, MissingNode.getInstance(), found);
        return found;
    }

    /** Reports what one record of many holds, or why it holds nothing. */
    void handTo(JsonNode record, Source source, String place, Format container) {
        List<Found> found = find(record);
        if (found.isEmpty()) {
            source.reject(place, whyNot(record));
        }
        found.forEach(each -> each.handTo(source, place, container));
    }

    /** Why nothing was found in this tree. */
    static String whyNot(JsonNode tree) {
        if (!tree.isObject()) {
            return "Expected a recipe object, but found " + Source.quoted(tree.toString());
        }
        return tree.isEmpty()
                ? "The record is empty"
                : "No field holds ingredients; the fields are "
                        + PlainText.excerpt(String.join(", ", tree.propertyNames()), 200);
    }

    private void search(JsonNode node, JsonNode around, List<Found> found) {
        if (isRecipe(node)) {
            found.add(recipe(node, around));
            return;
        }
        int outside = found.size();
        long recipes = node.valueStream()
                .filter(child -> isRecipe(child) || (node.isArray() && NoteDraft.isOne(child)))
                .count();
        boolean collection = recipes >= (node.isArray() ? 1 : 2) && (node.isArray() || recipes * 2 > node.size());
        for (JsonNode child : node) {
            int before = found.size();
            if (child.isContainer()) {
                search(child, node.isObject() ? node : around, found);
            }
            if (collection
                    && found.size() == before
                    && (child.isObject() || node.isArray())
                    && !child.has("@type")
                    && !child.has("@id")) {
                found.add(recipe(child, around));
            }
        }
        // A question whose answer is a recipe is only that recipe's wrapper.
        if (found.size() == outside && NoteDraft.isOne(node)) {
            found.add(new FoundNote(new NoteDraft(node, around, records)));
        }
    }

    private boolean isRecipe(JsonNode node) {
        if (!node.isObject()) {
            return false;
        }
        if (node.has("@type") && isRecipeType(node.path("@type"))) {
            return true;
        }
        // An export's top level may list all its ingredients beside its recipes.
        if (node.path("recipes").isContainer() && !node.path("recipes").isEmpty()) {
            return false;
        }
        return records.has(node, Field.INGREDIENTS)
                || (records.has(node, Field.STEPS) && records.has(node, Field.TITLE));
    }

    private static boolean isRecipeType(JsonNode type) {
        return type.isArray()
                ? type.valueStream().anyMatch(RecipeFinder::isRecipeType)
                : type.isString() && type.stringValue().toLowerCase(Locale.ROOT).endsWith("recipe");
    }

    private Found recipe(JsonNode node, JsonNode around) {
        RecipeDraft draft = SchemaOrgRecipe.read(node)
                .flatMap(RecipeDraft::of)
                .orElseGet(() -> records.draft(withAuthor(node, around)));
        records.addCredits(around, draft);
        return new FoundRecipe(draft, dialect(node));
    }

    /** In a graph the author is often only a reference to another node. */
    private static JsonNode withAuthor(JsonNode recipe, JsonNode around) {
        JsonNode reference = recipe.path("author").path("@id");
        if (reference.isString() && recipe instanceof ObjectNode object) {
            for (JsonNode node : around.path("@graph")) {
                if (node.path("@id").equals(reference)) {
                    return object.deepCopy().set("author", node);
                }
            }
        }
        return recipe;
    }

    private static @Nullable Format dialect(JsonNode recipe) {
        if (recipe.has("recipe_ingredient") || (recipe.has("slug") && recipe.has("recipeIngredient"))) {
            return Format.MEALIE;
        }
        if (recipe.has("uid") && recipe.has("directions")) {
            return Format.PAPRIKA;
        }
        if (recipe.path("steps").path(0).has("instruction")
                && recipe.path("steps").path(0).has("ingredients")) {
            return Format.TANDOOR;
        }
        return recipe.has("@type") ? Format.JSON_LD : null;
    }
}
