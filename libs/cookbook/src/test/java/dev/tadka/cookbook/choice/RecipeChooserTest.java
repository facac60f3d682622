package dev.tadka.cookbook.choice;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.adapt.RecipeAdapter;
import dev.tadka.cookbook.search.RecipeIndex;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.util.List;
import org.junit.jupiter.api.Test;

class RecipeChooserTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final RequestReader READER = new RequestReader(LEXICON);
    private static final List<CorpusRecipe> RECIPES = List.of(
            recipe(
                    "Rajma",
                    "Indian; curry; main",
                    "9 h 30 min",
                    "1 cup dried kidney beans; 4 cups water; 2 tbsp oil; 2 onions; 1 tsp garam masala",
                    "Soak the kidney beans for 8 hours and drain.",
                    "Boil the kidney beans hard in the water for 10 minutes, then simmer for 60 minutes.",
                    "Meanwhile, fry the onions and garam masala in the oil for 20 minutes.",
                    "Add the kidney beans with their liquid and simmer for 20 minutes."),
            recipe(
                    "Plain Rice",
                    "Indian; rice; side",
                    "20 min",
                    "1 cup rice; 2 cups water; 1 tbsp ghee",
                    "Simmer the rice, water and ghee for 15 minutes."),
            recipe(
                    "Plain Paratha",
                    "Indian; flatbread",
                    "30 min",
                    "270 g whole wheat flour; 165 ml water; 2 tbsp oil",
                    "Knead the whole wheat flour with the water until smooth.",
                    "Roll out and fry in the oil for 2 minutes a side."),
            recipe(
                    "Goan Fish Curry",
                    "Goan; Indian; curry; main",
                    "30 min",
                    "500 g kingfish; 400 ml coconut milk; 1 onion; 1 tbsp oil; 1 tsp turmeric",
                    "Fry the onion and turmeric in the oil for 5 minutes.",
                    "Add the coconut milk and kingfish and simmer for 8 minutes, until cooked through."),
            recipe(
                    "Aloo Tamatar Sabzi",
                    "Indian; curry; main",
                    "30 min",
                    "4 potatoes; 2 tomatoes; 2 tbsp oil; 1 tsp garam masala; 1 cup water",
                    "Fry the tomatoes and garam masala in the oil for 5 minutes.",
                    "Add the potatoes and water, cover and simmer for 15 minutes."));
    private static final RecipeChooser CHOOSER = new RecipeChooser(
            RecipeIndex.of(RECIPES, LEXICON), LEXICON, new RecipeAdapter(LEXICON), new SenseChecker(LEXICON));

    @Test
    void aNamedPairIsOneRecipeWithHerRulesAndServingsInBothParts() {
        assertThat(served("vegan rajma chawal for 8"))
                .contains("2 cups dried kidney beans", "2 cups rice", "(start 20 min before serving)\n5. Simmer")
                .doesNotContain("ghee");
    }

    @Test
    void aDishNamedAloneGetsNoSecond() {
        assertThat(served("rajma")).doesNotContain("rice");
    }

    @Test
    void foodsAtHandAndLongerNamesAreNoPair() {
        assertThat(NamedPair.in("leftover dal and rice", LEXICON)).isEmpty();
        assertThat(NamedPair.in("curry with rice noodles", LEXICON)).isEmpty();
        assertThat(NamedPair.in("pani puri masala", LEXICON)).isEmpty();
    }

    @Test
    void aRegionalNameFindsTheDish() {
        assertThat(served("batata rassa")).startsWith("# Aloo Tamatar Sabzi");
    }

    @Test
    void leftoverDalIsNotCookedAgain() {
        assertThat(served("leftover dal, what to do")).contains("# Dal Paratha", "1 cup cooked dal");
    }

    @Test
    void aCuisinesCurryTakesHerVegetables() {
        assertThat(served("a Goan curry with pumpkin"))
                .contains("400 g pumpkin", "Boil the pumpkin")
                .doesNotContainIgnoringCase("fish");
    }

    @Test
    void foodsThatNoRecipeHasGoIntoAPlainDish() {
        assertThat(served("I have sweet potato and peas")).contains("g sweet potato", "1 cup peas");
    }

    @Test
    void aStepThatNoLongerRunsAlongsideAnotherCountsAgainstHerTime() {
        assertThat(choose("rajma from canned beans in 25 minutes")
                        .candidates()
                        .getFirst()
                        .adaptation()
                        .unmade())
                .extracting(Unmade::kind)
                .containsExactly(Unmade.Kind.TIME);
    }

    @Test
    void theWordsOfARuleAreNoPartOfTheName() {
        assertThat(served("rajma peanut allergy")).contains("kidney beans");
        assertThat(served("goan fish curry allergic to sesame")).contains("kingfish");
    }

    @Test
    void anUnknownDishThatSheTellsOfIsNotServedAsAnother() {
        assertThat(choose("my aaji used to make aloo zarbit, want to try it").ready())
                .isEmpty();
        assertThat(choose("had zarbit at a wedding, want to make it").dish()).isEqualTo("zarbit");
    }

    @Test
    void leftoverRajmaIsNotCookedAgain() {
        assertThat(served("leftover rajma")).contains("# Rajma Paratha").doesNotContain("dried");
    }

    private static Choice choose(String text) {
        return CHOOSER.choose(text, READER.read(text));
    }

    private static String served(String text) {
        return choose(text).ready().orElseThrow().adaptation().recipe().markdown();
    }

    private static CorpusRecipe recipe(String title, String tags, String time, String foods, String... steps) {
        List<String> none = List.of();
        return new CorpusRecipe(
                title,
                title,
                List.of(foods.split("; ")),
                List.of(steps),
                foods.contains("fish") ? "non-vegetarian" : foods.contains("ghee") ? "vegetarian" : "vegan",
                none,
                null,
                new CorpusRecipe.Source("recipes.yaml", null, "yaml", null, null, null),
                List.of(),
                none,
                "4",
                List.of(tags.split("; ")),
                new RecipeDetails(
                        null, none, List.of(new RecipeDetails.Time("Total time", time)), List.of(), List.of()));
    }
}
