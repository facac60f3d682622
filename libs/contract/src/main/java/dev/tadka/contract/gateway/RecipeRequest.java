package dev.tadka.contract.gateway;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A request for a recipe, or a question.
 *
 * @param model {@code base}, {@code tuned} or, for the operator, a registered model's id; the best that has a
 *     route unless given
 * @param earlier the requests that this one follows up, oldest first; what they ruled out still holds
 * @param dishId the kept dish that she has before her, which a follow-up changes
 * @param own whether the model is to write it even where the corpus has it
 * @param grounded whether the prompt shows another dish of the corpus; as the model was taught unless given
 * @param houseRules false sets the household's standing rules aside, which only the operator may do
 * @param notEating the names of those whose rules do not hold for this meal
 */
public record RecipeRequest(
        @NotBlank @Size(max = RecipeRequest.LONGEST) String request,
        @Nullable String model,
        @Nullable Long seed,
        @Nullable Boolean stream,
        @Nullable @Size(max = 30) List<@NotBlank @Size(max = RecipeRequest.LONGEST) String> earlier,
        @Nullable UUID dishId,
        @Nullable Boolean own,
        @Nullable Boolean grounded,
        @Nullable Boolean houseRules,
        @Nullable @Size(max = 50) List<@NotBlank String> notEating) {

    /** In characters, for each request. */
    public static final int LONGEST = 2000;

    /** @param model null for the best that has a route */
    public static RecipeRequest of(String request, @Nullable String model, @Nullable Long seed) {
        return new RecipeRequest(request, model, seed, null, null, null, null, null, null, null);
    }

    /** @param withExample whether its prompt shows another dish of the corpus; null to ask it as it was taught */
    public RecipeRequest byTheModel(@Nullable Boolean withExample) {
        return new RecipeRequest(
                request, model, seed, stream, earlier, dishId, true, withExample, houseRules, notEating);
    }

    public RecipeRequest withoutHouseRules() {
        return new RecipeRequest(request, model, seed, stream, earlier, dishId, own, grounded, false, notEating);
    }

    public RecipeRequest streamed() {
        return new RecipeRequest(request, model, seed, true, earlier, dishId, own, grounded, houseRules, notEating);
    }
}
