package dev.tadka.cookbook.adapt;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.sense.Equipment;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.Conversation;
import dev.tadka.diet.request.CookRequest;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

class RecipeAdapterTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final RecipeAdapter ADAPTER = new RecipeAdapter(LEXICON);
    private static final JsonNode EXAMPLES =
            new YAMLMapper().readTree(RecipeAdapterTest.class.getResourceAsStream("examples.yaml"));
    private static final List<Recipe> RECIPES = Samples.read(EXAMPLES);

    static Stream<Arguments> examples() {
        return IntStream.range(0, RECIPES.size())
                .boxed()
                .flatMap(at -> EXAMPLES.path(at)
                        .path("cases")
                        .valueStream()
                        .map(example -> arguments(example.path("ask").asString(), RECIPES.get(at), example)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("examples")
    void changesARecipeAsACookWould(String ask, Recipe recipe, JsonNode example) {
        Adaptation result = adapt(recipe, ask);

        String page = result.recipe().details().markdown(result.recipe().answer());
        Samples.texts(example, "has").forEach(text -> assertThat(page).contains(text));
        Samples.texts(example, "lacks").forEach(text -> assertThat(page).doesNotContain(text));
        if (example.has("changes")) {
            assertThat(result.changes()).isEqualTo(Samples.texts(example, "changes"));
        }
        assertThat(result.unmade())
                .map(each -> each.kind() + " " + each.words())
                .isEqualTo(Samples.texts(example, "unmade"));
    }

    @Test
    void aGarnishCostsLessThanAnOnionAndAnOnionLessThanTheMainFood() {
        assertThat(Stream.of("for 6", "no coriander", "no onion", "no potato")
                        .map(ask -> adapt(RECIPES.getFirst(), ask).cost()))
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @ValueSource(strings = {"make it a soup", "more restaurant style", "make it fancy"})
    void leavesAFollowUpThatItCannotReadUnmade(String followUp) {
        assertThat(change(followUp).unmade())
                .containsExactly(new Unmade(Unmade.Kind.OTHER, "as asked (“" + followUp + "”)"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"make it vegetarian", "for 4", "with peas", "no oven"})
    void leavesNothingOfAFollowUpThatTheDishMeets(String followUp) {
        assertThat(change(followUp)).isEqualTo(new Adaptation(RECIPES.getFirst(), List.of(), List.of(), 0));
    }

    private static Adaptation change(String followUp) {
        CookRequest request =
                new Conversation(LEXICON, CookRequest.NONE).hear(followUp).understood();
        return ADAPTER.change(RECIPES.getFirst(), followUp, request);
    }

    @Test
    void anEditIsWholeOrIsNotMade() {
        var edits = new RecipeEdits(LEXICON);
        Recipe curry = RECIPES.getFirst();

        assertThat(edits.without(curry, LEXICON.require("garlic"))
                        .orElseThrow()
                        .answer()
                        .markdown())
                .doesNotContain("garlic");
        assertThat(edits.replacing(curry, LEXICON.require("ghee"), "coconut oil")
                        .orElseThrow()
                        .answer()
                        .ingredients())
                .contains("2 tbsp coconut oil");
        assertThat(edits.adding(curry, "carrots").orElseThrow().answer().ingredients())
                .contains("2 carrots, finely diced");
        assertThat(edits.using(curry, Equipment.PRESSURE_COOKER)
                        .orElseThrow()
                        .answer()
                        .markdown())
                .contains("pressure cook");
        assertThat(edits.without(curry, LEXICON.require("okra"))).isEmpty();
        assertThat(edits.replacing(curry, LEXICON.require("potato"), "chocolate"))
                .isEmpty();
        assertThat(edits.lacking(curry, Equipment.STOVE)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "for 6",
                "we are 5",
                "double it",
                "half the quantity",
                "no onion either",
                "can you make it less spicy?",
                "too salty",
                "add peas",
                "could you add some rice?",
                "make it vegan",
                "actually make it veg",
                "nut allergy, skip the cashew",
                "use gud instead of sugar",
                "have pears not apples",
                "mooli instead of gobi",
                "thoda kam tel wala",
                "bina lehsun pyaz ke",
                "air fryer version",
                "instant pot pls",
                "I don't have an oven",
                "no cream at home",
                "with oat milk",
                "put some veggies in it",
                "its for my 2 year old",
                "gujarati style instead",
                "no fish sauce",
                "more garlic",
                "make the curry thicker",
                "gluten free please",
                "what if I don't have tomatoes?",
                "my son is allergic to peanuts",
                "sweeter",
                "I'm out of eggs",
                "pasta instead of rice"
            })
    void takesAFollowUpForAChange(String followUp) {
        assertThat(ADAPTER.asksForChange(followUp)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "chicken biryani for 6",
                "aloo gobi",
                "vegan pasta",
                "now a dessert",
                "something else",
                "what goes with it?",
                "how long does it keep?",
                "can I freeze it?",
                "why do I soak the rice?",
                "is it spicy?",
                "dal without onion",
                "thanks",
                "give me a recipe for pancakes",
                "poha",
                "what can I use instead of cream?",
                "eggless chocolate cake",
                "write a poem about it",
                "paneer tikka without oven",
                "khichdi for 2"
            })
    void takesAnotherDishOrAQuestionForNone(String followUp) {
        assertThat(ADAPTER.asksForChange(followUp)).isFalse();
    }

    private static Adaptation adapt(Recipe recipe, String messages) {
        var conversation = new Conversation(LEXICON, CookRequest.NONE);
        var result = new Adaptation(recipe, List.of(), List.of(), 0);
        for (String message : messages.split(" > ", -1)) {
            result = ADAPTER.adapt(
                    result.recipe(), message, conversation.hear(message).understood());
        }
        return result;
    }
}
