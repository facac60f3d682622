package dev.tadka.cookbook.adapt;

import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.cookbook.sense.KitchenLimits;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The adapter's edits as plain operations. Each is empty where rules cannot make it whole, or where there is nothing to
 * change. Safe to share between threads.
 */
public final class RecipeEdits {
    private final Lexicon lexicon;
    private final RecipeAdapter adapter;

    public RecipeEdits(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.adapter = new RecipeAdapter(lexicon);
    }

    /** With the food left out, or swapped for the best that works where the dish needs something in its place. */
    public Optional<Recipe> without(Recipe recipe, Ingredient food) {
        return whole(edit(recipe, "", CookRequest.excluding(List.of(food.name())), KitchenLimits.NONE));
    }

    public Optional<Recipe> replacing(Recipe recipe, Ingredient food, String other) {
        var request =
                new CookRequest(Set.of(), List.of(food.name()), List.of(), List.of(other), null, null, List.of(other));
        boolean listed = recipe.answer().ingredients().stream()
                .flatMap(line -> lexicon.mentions(line).stream())
                .anyMatch(mention -> mention.ingredient().holds(food));
        Adaptation result = edit(recipe, "", request, KitchenLimits.NONE);
        return whole(result)
                .filter(_ -> listed && result.changes().stream().anyMatch(change -> change.contains(" became ")));
    }

    /** With one more food. */
    public Optional<Recipe> adding(Recipe recipe, String food) {
        var request = new CookRequest(Set.of(), List.of(), List.of(), List.of(food), null, null);
        return whole(edit(recipe, "add " + food, request, KitchenLimits.NONE));
    }

    public Optional<Recipe> using(Recipe recipe, Equipment equipment) {
        return whole(edit(recipe, "", CookRequest.NONE, new KitchenLimits(Set.of(), Set.of(equipment), null)));
    }

    public Optional<Recipe> lacking(Recipe recipe, Equipment equipment) {
        return whole(edit(recipe, "", CookRequest.NONE, new KitchenLimits(Set.of(equipment), Set.of(), null)));
    }

    private Adaptation edit(Recipe recipe, String text, CookRequest request, KitchenLimits limits) {
        return adapter.adapt(recipe, AdaptationRequest.of(text, request, lexicon), limits);
    }

    private static Optional<Recipe> whole(Adaptation result) {
        return Optional.of(result.recipe())
                .filter(_ -> result.unmade().isEmpty() && !result.changes().isEmpty());
    }
}
