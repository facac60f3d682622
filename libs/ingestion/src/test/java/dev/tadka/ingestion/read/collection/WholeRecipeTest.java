package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class WholeRecipeTest {
    private static final String WARNING = "Boil hard for 10 minutes.";

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    static Stream<Arguments> beans() {
        String linked = """
                {"@type": "Recipe", "name": "Beans", "description": "A winter dish.", "prepTime": "PT1H30M", %s
                 "recipeYield": "4", "creditText": "Our kitchen",
                 "recipeIngredient": ["1 cup beans", "To finish:", "1 tsp oil"], "recipeInstructions": ["Simmer."]}""";
        return Stream.of(
                Arguments.of("a.md", """
                        # Beans
                        A winter dish.

                        Serves 4
                        Prep time: 1 h 30 min
                        ## Ingredients
                        - 1 cup beans
                        ### To finish
                        - 1 tsp oil
                        ## Method
                        Simmer.
                        ## Notes
                        Boil hard
                        for 10
                        minutes.
                        ## Credits
                        Our kitchen
                        """),
                Arguments.of("a.yaml", """
                        title: Beans
                        summary: A winter dish.
                        servings: Serves 4. Boil hard for 10 minutes.
                        prep_time: 1 h 30 min
                        author: Our kitchen
                        ingredients:
                          - 1 cup beans
                          - To finish: [1 tsp oil]
                        steps: [Simmer.]
                        """),
                Arguments.of("a.csv", """
                        Recipe,Ingredient,Method,Description,Notes,Prep time,Serves,Source
                        Beans,1 cup beans,Simmer.,A winter dish.,,1 h 30 min,4,Our kitchen
                        ,To finish:,,,,,,
                        ,1 tsp oil,,,Boil hard for 10 minutes.,,,
                        """),
                Arguments.of(
                        "a.jsonld", linked.formatted("\"notes\": [{\"title\": \"\", \"text\": \"" + WARNING + "\"}],")),
                Arguments.of(
                        "a.html",
                        "<html><script type=application/ld+json>" + linked.formatted("") + "</script><h3>Notes</h3><p>"
                                + WARNING + "<h3>Comments</h3><p>I added bacon."),
                Arguments.of("Beans.wiki", """
                        {{Recipe summary|servings=4|prep time=1 h 30 min}}
                        A winter dish.

                        Source: Our kitchen
                        == Ingredients ==
                        * 1 cup beans
                        ;To finish
                        * 1 tsp oil
                        == Procedure ==
                        # Simmer.
                        == Notes, tips, and variations ==
                        * Boil hard for 10 minutes.
                        """),
                Arguments.of("Beans.cook", """
                        ---
                        description: A winter dish.
                        prep time: 1 h 30 min
                        servings: 4
                        source: Our kitchen
                        ---
                        > Boil hard
                        > for 10 minutes.

                        Simmer @beans{1%cup}.

                        == To finish ==
                        Add @oil{1%tsp}.
                        """));
    }

    @ParameterizedTest
    @MethodSource("beans")
    void keepsAllThatTheSourceSays(String name, String text) throws IOException {
        ReadRecipe beans = files.recipe(name, text);

        assertThat(beans.ingredients()).containsExactly("1 cup beans", "1 tsp oil");
        assertThat(beans.servings()).isEqualTo("4");
        assertThat(beans.origin().attribution()).isEqualTo("Our kitchen");
        assertThat(beans.details().description()).isEqualTo("A winter dish.");
        assertThat(beans.details().notes()).containsExactly(WARNING);
        assertThat(beans.details().times()).containsExactly(new RecipeDetails.Time("Prep time", "1 h 30 min"));
        assertThat(beans.details().ingredientGroups()).containsExactly(new RecipeDetails.Group("To finish", 1));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Serves 4. %s\n## Ingredients\n- 1 cup beans\n## Method\nSimmer.",
                "## Ingredients\n- 1 cup beans\n\n%s\n## Method\nSimmer.",
                "## Ingredients\n- 1 cup beans\n## Method\nSimmer.\n## Before you eat\n%s",
                "## Ingredients\n- 1 cup beans\n## Method\nSimmer.\n## Warning\n- %s",
                "## Ingredients\n- 1 cup beans\n## Method\nSimmer.\n## %s",
                "## Ingredients\n- 1 cup beans\n## Method\nSimmer.\n\nNext time: %s"
            })
    void losesNoRemarkWhereverItStands(String body) throws IOException {
        ReadRecipe beans = files.recipe("a.md", "# Beans\n" + body.formatted(WARNING));

        assertThat(beans.steps()).containsExactly("Simmer.");
        assertThat(beans.details().lines()).anyMatch(line -> line.contains(WARNING));
    }

    @Test
    void keepsABooksTimesAndNotes() throws IOException {
        ReadRecipe soup = files.recipe("a.txt", """
                *** START OF THE PROJECT GUTENBERG EBOOK ***

                BEAN SOUP.

                Take a pint of beans and two ounces of zorrel, wash them, and boil them in water.

                Time.--2 hours.

                Note.--Boil hard for 10 minutes.
                """);

        assertThat(soup.ingredients()).contains("two ounces of zorrel");
        assertThat(soup.details().lines()).containsExactly(WARNING, "Time: 2 hours.");
    }

    @Test
    void readsEveryStepOfASectionWithItsHeading() throws IOException {
        ReadRecipe rice = files.recipe("a.json", """
                {"name": "Rice", "ingredients": ["1 cup rice"], "recipeInstructions": [
                  {"step": "Rinse it.", "ingredients": [{"name": "rice"}], "tip": "Until it runs clear."},
                  {"@type": "HowToSection", "name": "Frying", "item": [{"text": "Melt ghee."}, {"text": "Fry."}]}]}""");

        assertThat(rice.steps()).containsExactly("Rinse it.", "Melt ghee.", "Fry.");
        assertThat(rice.details().stepGroups()).containsExactly(new RecipeDetails.Group("Frying", 1));
        assertThat(rice.details().notes()).containsExactly("Until it runs clear.");
    }

    @Test
    void resolvesAnAliasAndTakesNoNumberSignForAComment() throws IOException {
        CollectedRecipes found = files.read("a.yaml", """
                - &base {title: Rice, ingredients: [&fat 1 tbsp ghee], steps: [Fry.]}
                - <<: *base
                  title: Stew
                  ingredients:
                    - *fat
                    - 1 can #2 clams  # from the corner shop
                """);

        assertThat(found.recipes().getLast().ingredients()).containsExactly("1 tbsp ghee", "1 can #2 clams");
        assertThat(found.recipes().getLast().steps()).containsExactly("Fry.");
    }

    @Test
    void readsEveryColumnOfIngredientsAndNamesOnceWhatItDoesNotKeep() throws IOException {
        CollectedRecipes found = files.read("a.csv", """
                id,title,Ingredients (base),Ingredients (top),rating
                1,Tart,1 cup flour,2 eggs,5
                2,Pie,2 cups flour,1 pear,4
                """);

        assertThat(found.recipes().getFirst().ingredients()).containsExactly("1 cup flour", "2 eggs");
        assertThat(found.leftOut()).containsExactly(new LeftOut("a.csv", "line 2", "The field \"rating\" is not kept"));
    }

    @Test
    void readsTheGatewaysExportBackWhole() throws IOException {
        ReadRecipe beans = files.recipe("a.jsonld", """
                {"@context": "https://schema.org", "@type": "Recipe", "name": "Beans", "dateCreated": "2026-01-01T00:00:00Z",
                 "recipeIngredient": ["1 cup beans"], "creditText": "Our kitchen", "license": "CC0", "recipeInstructions": [
                  {"@type": "HowToStep", "text": "Simmer."},
                  {"@type": "HowToSection", "name": "Notes", "itemListElement": [
                    {"@type": "HowToTip", "text": "Boil hard for 10 minutes."}]}]}""");

        assertThat(beans.steps()).containsExactly("Simmer.");
        assertThat(beans.details().notes()).containsExactly(WARNING);
        assertThat(beans.origin().attribution()).isEqualTo("Our kitchen");
    }
}
