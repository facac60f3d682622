package dev.tadka.gateway.guard;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** The guard's states, under a few fixed lines in any order and in chunks of any size. It proves nothing of wording. */
class ShuffledLinesTest {
    private static final String LINES = """
            # Coconut Chicken Curry
            # Punjabi Curry
            ## Ingredients
            ## Steps
            Notes:
            For the sauce:
            - 1 onion
            - 2 cups chickpeas
            - 200 g spinach
            - 1 cup coconut milk
            - 2 tbsp oil (sunflower or coconut)
            - 1 lb chicken
            - 1 tsp zorblax
            - 2 tbsp **ghee**
            1. Fry the onion in ghee.
            2. Add the chickpeas and spinach.
            3. Stir in the potatoes. Sprinkle with coconut.
            4. Serve with raita.
            5. Simmer for 10 minutes.
            Try it with chicken!
            """;

    @Property(tries = 150, seed = "5")
    void whatIsOnShowIsTheAnswerAndTheWorkIsBounded(
            @ForAll("passages") List<String> passages, @ForAll("chunks") int chunk) {
        GuardRules rules = RecipeGuardTest.RULES;
        var writer = new ScriptedPen(passages.toArray(String[]::new)).inChunksOf(chunk);
        var receiver = new RecordingDiner();

        Optional<Answer> answer = new RecipeGuard(
                        rules,
                        AnySense.KNOWING_NO_AMOUNT,
                        RecipeGuardTest.CURRY,
                        "",
                        receiver,
                        new RepairBudget(rules.limits()))
                .cook(writer)
                .map(GuardedRecipe::answer);

        assertThat(receiver.events.toString().toLowerCase(Locale.ROOT))
                .doesNotContain("coconut", "chicken", "ghee", "raita");
        assertThat(writer.continuedFrom).hasSizeLessThanOrEqualTo(rules.limits().calls());
        assertThat(writer.open).isZero();
        assertThat(receiver.shown("ingredient"))
                .isEqualTo(answer.map(Answer::ingredients).orElse(List.of()));
        assertThat(receiver.shown("step")).isEqualTo(answer.map(Answer::steps).orElse(List.of()));
        answer.ifPresent(recipe -> {
            assertThat(recipe.ingredients().toString())
                    .containsIgnoringCase("chickpeas")
                    .containsIgnoringCase("spinach");
            assertThat(recipe.steps().toString()).contains("chickpeas", "spinach");
        });
    }

    @Provide
    Arbitrary<List<String>> passages() {
        return Arbitraries.of(LINES.split("\n"))
                .list()
                .ofMinSize(4)
                .ofMaxSize(25)
                .map(lines -> String.join("\n", lines))
                .list()
                .ofSize(12);
    }

    @Provide
    Arbitrary<Integer> chunks() {
        return Arbitraries.integers().between(1, 40);
    }
}
