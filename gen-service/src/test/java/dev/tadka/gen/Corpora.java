package dev.tadka.gen;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.cookbook.BackgroundArticle;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.JsonLines;
import dev.tadka.cookbook.RecipeDetails;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Made-up recipes, and a corpus of them. */
public final class Corpora {

    private static final List<String> FIRST =
            List.of("chickpeas", "lentils", "potatoes", "tofu", "paneer", "chicken", "pumpkin", "cauliflower");
    private static final List<String> SECOND = List.of("spinach", "peas", "okra", "cabbage", "mushrooms");
    private static final List<String> CUISINES = List.of("Punjabi", "Italian", "Kerala");

    private Corpora() {}

    public static List<CorpusRecipe> recipes() {
        var recipes = new ArrayList<CorpusRecipe>();
        for (String first : FIRST) {
            for (String second : SECOND) {
                String cuisine = CUISINES.get(recipes.size() % CUISINES.size());
                String kind = cuisine.equals("Italian") ? "stew" : "curry";
                String liquid = cuisine.equals("Kerala") ? "coconut milk" : "water";
                recipes.add(recipe(
                        "%s %s and %s %s".formatted(cuisine, first, second, kind),
                        List.of("300 g " + first, "200 g " + second, "1 cup " + liquid, "1 tbsp oil")));
            }
        }
        return recipes;
    }

    public static CorpusRecipe recipe(String title, List<String> ingredients) {
        String diet = title.contains("chicken") ? "non_vegetarian" : title.contains("paneer") ? "vegetarian" : "vegan";
        return new CorpusRecipe(
                title.replace(' ', '-'),
                title,
                ingredients,
                List.of("Heat the pan.", "Simmer everything until tender."),
                diet,
                List.of(),
                null,
                new CorpusRecipe.Source("made-up.csv", null, "csv", null, "CC0-1.0", "A test"),
                List.of(),
                List.of(),
                null,
                List.of(),
                RecipeDetails.NONE);
    }

    public static String publish(ArtifactStore store, List<CorpusRecipe> recipes, List<BackgroundArticle> articles) {
        try (ArtifactDraft draft = store.draft(ArtifactKind.CORPUS)) {
            JsonLines.writeAll(draft.file("recipes.jsonl"), recipes);
            JsonLines.writeAll(draft.file(BackgroundArticle.FILE), articles);
            return draft.publish(new Provenance(null, List.of(), Map.of(), Map.of()))
                    .id();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
