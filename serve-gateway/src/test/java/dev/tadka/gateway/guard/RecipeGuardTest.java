package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.gateway.Repair;
import dev.tadka.cookbook.Answer;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.RequestReader;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RecipeGuardTest {
    static final GuardRules RULES = GuardRules.of(Lexicon.builtIn(), new GuardLimits(8, 6, 3, 10));
    static final CookRequest CURRY =
            new RequestReader(Lexicon.builtIn()).read("a vegan Punjabi curry with chickpeas and spinach, no coconut");

    private static final String LIST =
            "# Punjabi Curry\n\n## Ingredients\n- 1 onion\n- 2 cups chickpeas\n- 200 g spinach\n";
    private static final String TO_STEPS = LIST + "\n## Steps\n";
    private static final String STEPS =
            "1. Fry the onion.\n2. Add the chickpeas and spinach, and simmer.\n3. Serve hot.";
    private static final String STEPS_CONTINUED = STEPS.substring("1.".length());

    private final RecordingDiner receiver = new RecordingDiner();
    private final RepairBudget budget = new RepairBudget(RULES.limits());
    private Sense sense = AnySense.KNOWING_NO_AMOUNT;

    @Test
    void aCleanRecipeCostsOneCallAndItsTitleFollowsItsList() {
        var writer = new ScriptedPen("Sure! Here it is.\n" + TO_STEPS + STEPS);

        assertThat(cook(writer).markdown()).isEqualTo(TO_STEPS + STEPS);
        assertThat(writer.continuedFrom).containsExactly("");
        assertThat(budget.repairs()).isEmpty();
        assertThat(receiver.events.indexOf("title: Punjabi Curry")).isEqualTo(3);
    }

    @Test
    void aStepThatStillNamesASwappedFoodNamesItsSubstitute() {
        var writer = new ScriptedPen(
                LIST + "- 2 tbsp butter\n\n## Steps\n1. Melt the butter.",
                " Melt the butter and fry the onion.\n2. Add the chickpeas and spinach.");

        assertThat(cook(writer).steps()).first().isEqualTo("Melt the vegan butter and fry the onion.");
    }

    @Test
    void swapsCostOneMoreCallTogetherAndTheStepsAreWrittenForTheSwappedList() {
        var writer = new ScriptedPen(
                LIST + "- 2 tbsp coconut oil\n- 1 lb chicken\n\n## Steps\n1. Brown the chicken until no longer pink.",
                " Fry the onion and tofu.\n2. Add the chickpeas and spinach.");

        Answer answer = cook(writer);

        assertThat(answer.ingredients()).hasSize(5).last().isEqualTo("1 lb firm tofu");
        assertThat(writer.continuedFrom)
                .hasSize(2)
                .last()
                .asString()
                .contains("1 lb firm tofu")
                .endsWith("## Steps\n1.");
        assertThat(receiver.events.toString()).doesNotContain("coconut", "chicken", "pink");
    }

    @Test
    void aPasteIsListedUnlessTheDishHasWhatItIsMadeOf() {
        Answer answer = cook(new ScriptedPen(
                TO_STEPS + "1. Fry the onion paste.\n2. Add the chickpeas, spinach and tomato paste. Serve."));

        assertThat(answer.ingredients()).hasSize(4).last().isEqualTo("Tomato paste, as needed");
    }

    @Test
    void aDalWithNoPulseIsGivenOne() {
        CookRequest request = new RequestReader(Lexicon.builtIn()).read("a vegan dal");
        var writer = new ScriptedPen(
                "# Spinach Dal\n\n## Ingredients\n- spinach\n- oil\n- cumin\n- salt\n\n## Steps\n",
                " 1 cup\n",
                " Simmer the lentils, spinach and cumin.");

        Answer answer = guard(request).cook(writer).orElseThrow().answer();

        assertThat(answer.title()).isEqualTo("Spinach Dal");
        assertThat(answer.ingredients()).last().isEqualTo("Lentils, as needed");
    }

    @Test
    void aLineWithNoSafeSwapIsWrittenAgainFromTheLastGoodLine() {
        CookRequest request = new RequestReader(Lexicon.builtIn()).read("a curry without okra");
        var writer = new ScriptedPen(LIST + "- 200 g okra\n- never read\n", " 1 tsp salt\n\n## Steps\n" + STEPS);

        Answer answer = guard(request).cook(writer).orElseThrow().answer();

        assertThat(writer.continuedFrom).containsExactly("", LIST + "-");
        assertThat(answer.ingredients()).endsWith("200 g spinach", "1 tsp salt");
    }

    @Test
    void aForgottenIngredientsLineIsStartedInAUsualAmount() {
        sense = new AnySense(Map.of("spinach", "250 g spinach"));
        var writer = new ScriptedPen(
                TO_STEPS.replace("- 200 g spinach\n", "") + STEPS, ", chopped\n- 1 lemon\n", STEPS_CONTINUED);

        assertThat(cook(writer).ingredients()).containsExactly("1 onion", "2 cups chickpeas", "250 g spinach, chopped");
        assertThat(writer.continuedFrom.get(1)).endsWith("- 2 cups chickpeas\n- 250 g spinach");
    }

    @Test
    void aStartedLineThatTheModelSpoilsIsKeptPlain() {
        var writer = new ScriptedPen(TO_STEPS.replace("- 200 g spinach\n", ""), " fried in ghee\n", STEPS_CONTINUED);

        assertThat(cook(writer).ingredients()).last().isEqualTo("Spinach, as needed");
    }

    @Test
    void whatNoStepUsedGoesInBeforeTheDishIsServed() {
        var writer = new ScriptedPen(
                TO_STEPS + "1. Fry the onion and chickpeas.\n2. Remove from the heat.\n3. Serve hot.\n4. Store it.",
                " cook until wilted.\n3. Serve.");

        assertThat(cook(writer).steps())
                .containsExactly(
                        "Fry the onion and chickpeas.",
                        "Add the spinach and cook until wilted.",
                        "Remove from the heat.",
                        "Serve hot.",
                        "Store it.");
    }

    @Test
    void whatNoStepUsedGoesInBeforeTheDishIsBaked() {
        var writer = new ScriptedPen(
                TO_STEPS + "1. Fry the onion and chickpeas.\n2. Spoon into a dish and bake.\n3. Rest before cutting.",
                " bake for 10 minutes.\n");

        assertThat(cook(writer).steps())
                .containsExactly(
                        "Fry the onion and chickpeas.",
                        "Add the spinach and stir well.",
                        "Spoon into a dish and bake.",
                        "Rest before cutting.");
    }

    @Test
    void aDishThatWasShownBakedWithoutAWantedFoodIsWithdrawn() {
        String baked = TO_STEPS + "1. Layer the onion and chickpeas in a dish and bake.\n2. Rest before cutting.";

        assertThat(guard(CURRY).cook(new ScriptedPen(baked, baked))).isEmpty();
        assertThat(receiver.events.toString()).doesNotContain("Add the spinach");
        assertThat(budget.repairs()).contains(new Repair(Repair.Kind.CUT, "the dish was finished without spinach"));
    }

    @Test
    void whatAStepUsesIsListedButASideDishOrAPasteIsNot() {
        var writer = new ScriptedPen(
                TO_STEPS + "1. Fry the onion in 2 tbsp oil with garlic and water, and grind to a paste.\n"
                        + "2. Add the chickpeas and spinach.\n3. Serve with rice.");

        assertThat(cook(writer).ingredients()).hasSize(5).endsWith("2 tbsp oil", "Garlic, as needed");
    }

    @Test
    void aFalseTitleIsMendedAndNeverSent() {
        var writer = new ScriptedPen(TO_STEPS.replace("Punjabi", "Cauliflower") + STEPS, STEPS_CONTINUED);

        assertThat(cook(writer).title()).isEqualTo("Chickpea and Spinach Curry");
        assertThat(receiver.events.toString()).doesNotContain("Cauliflower");
    }

    @Test
    void aForbiddenTitleIsMendedBeforeItCanSteerTheList() {
        var writer = new ScriptedPen(
                "# Coconut Curry\n\n## Ingredients\n- 1 coconut\n", TO_STEPS.substring(LIST.indexOf('-') + 1) + STEPS);

        cook(writer);

        assertThat(writer.continuedFrom).containsExactly("", "# Chickpea and Spinach Curry\n\n## Ingredients\n-");
    }

    @Test
    void anUnknownIngredientGetsOneRepairAndIsThenMarked() {
        var writer = new ScriptedPen(LIST + "- 1 tsp zorblax\n", " 1 tsp zorblax\n\n## Steps\n" + STEPS);

        assertThat(guard(CURRY).cook(writer).orElseThrow().unverified()).containsExactly("1 tsp zorblax");
        assertThat(budget.repairs()).containsExactly(new Repair(Repair.Kind.REWRITTEN, "1 tsp zorblax"));
    }

    @Test
    void aModelThatOnlyRepeatsItselfIsStoppedInBothParts() {
        var writer = new ScriptedPen(
                LIST + "- 1 can chickpeas, drained\n- 2 onions\n".repeat(500),
                " Fry the onion.\n" + "2. Add the chickpeas and spinach, and simmer.\n".repeat(500));

        Answer answer = cook(writer);

        assertThat(answer.ingredients()).hasSize(3);
        assertThat(answer.steps()).hasSize(2);
        assertThat(writer.charactersWritten).isLessThan(500);
    }

    @Test
    void anInvisibleCharacterHidesNoWord() {
        cook(new ScriptedPen(LIST + "- 1 cup coco\u200Bnut milk\n\n## Steps\n", " Cook all the ingredients."));

        assertThat(receiver.events.toString().replace("\u200B", "")).doesNotContain("coconut");
    }

    @Test
    void aServerThatCannotContinueStillGivesACleanRecipe() {
        String always = "# Coconut Curry\n\n## Ingredients\n- 1 onion\n- 2 cups chickpeas\n- 1 tbsp ghee\n\n## Steps\n"
                + "1. Fry the onion in the ghee.\n2. Add the chickpeas.\n3. Serve.";
        var writer = new ScriptedPen(always, always, always);

        assertThat(cook(writer).markdown())
                .contains("Spinach, as needed", "Add the spinach")
                .doesNotContain("ghee", "Coconut");
        assertThat(writer.continuedFrom).hasSize(2);
    }

    @Test
    void aModelThatNeverGetsToTheStepsIsGivenUpOnAndItsLinesWithdrawn() {
        var writer = new ScriptedPen(LIST);

        assertThat(guard(CURRY).cook(writer)).isEmpty();
        assertThat(receiver.shown("ingredient")).isEmpty();
        assertThat(writer.continuedFrom).hasSizeLessThanOrEqualTo(RULES.limits().calls());
    }

    private RecipeGuard guard(CookRequest request) {
        return new RecipeGuard(RULES, sense, request, "", receiver, budget);
    }

    private Answer cook(ScriptedPen writer) {
        Answer answer = guard(CURRY).cook(writer).orElseThrow().answer();
        assertThat(receiver.shown("ingredient")).isEqualTo(answer.ingredients());
        assertThat(receiver.shown("step")).isEqualTo(answer.steps());
        assertThat(writer.open).isZero();
        return answer;
    }
}
