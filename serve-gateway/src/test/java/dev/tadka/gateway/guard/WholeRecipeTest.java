package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Answer;
import dev.tadka.diet.guarding.Guarding;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** A recipe is shown whole or not at all. */
class WholeRecipeTest {
    private static final GuardRules RULES = RecipeGuardTest.RULES;
    private static final CookRequest NO_OKRA = new RequestReader(Lexicon.builtIn()).read("a curry without okra");
    private static final String LIST = "# Curry\n\n## Ingredients\n- 1 onion\n- 2 cups chickpeas\n- 200 g spinach\n";
    private static final String BEGUN = LIST + "\n## Steps\n1. Fry the onion.\n";
    private static final String COOKED = BEGUN + "2. Add the chickpeas and spinach, and simmer.\n";
    private static final String SERVED = COOKED + "3. Serve hot.\n";

    private final RecordingDiner receiver = new RecordingDiner();
    private final RepairBudget budget = new RepairBudget(RULES.limits());

    @Test
    void aStepThatServesEndsNothing() {
        String recipe = BEGUN + "2. Serve half of it as a starter, and enjoy.\n3. Add the chickpeas and spinach.\n"
                + "4. Simmer for ten minutes.";

        assertThat(cook(new ScriptedPen(recipe)).map(Answer::markdown)).hasValue(recipe);
    }

    @Test
    void aTipBetweenStepsEndsNothing() {
        var writer =
                new ScriptedPen(COOKED + "Tip:\nUse a wide pan.\n3. Bake for an hour.\nNotes:\n1. It freezes well.");

        assertThat(cook(writer).orElseThrow().steps()).hasSize(3).endsWith("Bake for an hour.");
    }

    @Test
    void theModelGoesOnFromItsTokenLimitAndHalfAWordIsNotShown() {
        var writer = new ScriptedPen(
                        LIST.replace("spinach\n", "spin"),
                        " 200 g spinach\n\n## Steps\n1. Fry the onion.\n",
                        " Add the chickpeas and spinach. Then simm",
                        " Simmer for an hour.")
                .runningOutOfTokensIn(3);

        assertThat(cook(writer).map(Answer::markdown))
                .hasValue(BEGUN + "2. Add the chickpeas and spinach.\n3. Simmer for an hour.");
        assertThat(receiver.events).doesNotContain("reset", "ingredient: 200 g spin");
    }

    @Test
    void aModelThatNeverGetsPastItsTokenLimitIsCut() {
        assertCut(
                new ScriptedPen(COOKED + "3. Bake for", " Bake for", " Bake for").runningOutOfTokens(), "token limit");
    }

    @Test
    void aListOverItsLimitIsCut() {
        String more = "- cumin\n- turmeric\n- ginger\n- garlic\n- tomato\n- carrot\n";

        assertCut(new ScriptedPen(LIST + more + "\n## Steps\n1. Cook all the ingredients."), "8 ingredients");
    }

    @Test
    void stepsOverTheirLimitAreCutButStepsAtItAreNot() {
        String six = SERVED + "4. Chill it.\n5. Mash well.\n6. Shape patties.\n";
        var writer = new ScriptedPen(six + "7. Grill them.", six);

        assertThat(cook(writer).map(Answer::markdown)).hasValue(six.strip());
        assertThat(receiver.events).containsOnlyOnce("reset");
        assertThat(cuts()).containsExactly("more than 6 steps");
    }

    @Test
    void aLoopBeforeTheDishIsMadeIsCut() {
        String loop = "2. Fry the onion.\n".repeat(50);

        assertCut(new ScriptedPen(BEGUN + loop, loop), "circles");
    }

    @Test
    void aLoopThatTheModelGetsOutOfCostsOneCall() {
        var writer = new ScriptedPen(BEGUN + "2. Fry the onion.\n".repeat(50), SERVED.substring(BEGUN.length()));

        assertThat(cook(writer).map(Answer::markdown)).hasValue(SERVED.strip());
    }

    @Test
    void aRunOfWithheldIngredientsIsCut() {
        String okra = "- 200 g okra\n- 4 okra pods\n- 1 cup fried okra\n";

        assertCut(new ScriptedPen(LIST + okra, okra + "\n## Steps\n1. Cook all the ingredients."), "withheld");
    }

    @Test
    void aMethodWhoseLastStepIsWithheldIsCut() {
        String last = "3. Bake under the okra for an hour.";

        assertCut(new ScriptedPen(COOKED + last, last), "withheld");
    }

    @Test
    void aWithheldSideDishCutsNothing() {
        String last = "3. Serve with okra.";

        assertThat(cook(new ScriptedPen(COOKED + last, last)).map(Answer::markdown))
                .hasValue(COOKED.strip());
    }

    @Test
    void aModelThatHasFinishedAndThenRepeatsItselfHasNotBeenCut() {
        var writer = new ScriptedPen(SERVED + "4. Fry the onion.\n5. Serve hot.\n".repeat(50)).runningOutOfTokens();

        assertThat(cook(writer).map(Answer::markdown)).hasValue(SERVED.strip());
        assertThat(writer.continuedFrom).hasSize(1);
    }

    @Test
    void aModelThatHasFinishedAndThenRamblesHasNotBeenCut() {
        var writer = new ScriptedPen(SERVED + "4. Enjoy!\n5. Store it in the fridge.\n6. This is a fine supper.\n"
                        + "7. You can add okra.\n8. Feel free to share.\n9. Happy cook")
                .runningOutOfTokens();

        assertThat(cook(writer).orElseThrow().steps()).hasSize(5).endsWith("Store it in the fridge.");
        assertThat(writer.continuedFrom).hasSize(1);
    }

    @Test
    void aDraftShowsNoWithheldLineWhoeverHandsItOne() {
        List<Consumer<GuardedDraft>> ways = List.of(
                draft -> draft.addIngredient("200 g okra"),
                draft -> draft.closeList("Okra Curry"),
                draft -> draft.addStep("Add the okra."));
        for (Consumer<GuardedDraft> way : ways) {
            var draft = new GuardedDraft(new Guarding(Lexicon.builtIn(), NO_OKRA), receiver);

            way.accept(draft);
            draft.addStep("Stir.");

            assertThat(draft.spoiledBy()).isPresent();
            assertThat(receiver.events).isEmpty();
        }
    }

    private void assertCut(ScriptedPen writer, String reason) {
        assertThat(cook(writer)).isEmpty();
        assertThat(receiver.events).last().isEqualTo("reset");
        assertThat(cuts()).first().asString().contains(reason);
        assertThat(writer.continuedFrom)
                .as("a second draft")
                .filteredOn(String::isEmpty)
                .hasSize(2);
    }

    private List<String> cuts() {
        return budget.repairs().stream()
                .filter(repair -> repair.kind() == Repair.Kind.CUT)
                .map(Repair::line)
                .toList();
    }

    private Optional<Answer> cook(ScriptedPen writer) {
        Optional<Answer> answer = new RecipeGuard(RULES, AnySense.KNOWING_NO_AMOUNT, NO_OKRA, "", receiver, budget)
                .cook(writer)
                .map(GuardedRecipe::answer);
        assertThat(receiver.shown("step")).isEqualTo(answer.map(Answer::steps).orElse(List.of()));
        assertThat(writer.open).isZero();
        return answer;
    }
}
