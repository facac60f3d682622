package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MarkdownTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    @Test
    void flattensGroupsAndLeavesOutWhatIsNotCooked() throws IOException {
        ReadRecipe tart = files.recipe("a.md", """
                ---
                title: Tart: the quick one
                tags: [pastry, quick]
                author: Test kitchen
                ---
                ![A tart](tart.jpg)

                - Prep time: 10 min
                - 🍽️ Servings: 6

                ## Ingredients
                These amounts are only a guide, so vary them as you like.
                ### Crust
                - 200 g **flour**
                - For the filling:
                    - 3 [pears](pears.md)

                Optional: bacon
                ### Equipment
                - 1 tart tin
                ## Directions
                ### Crust
                1. Rub the flour
                   with water.

                Bake for an hour.
                ## Variations
                - 3 apples
                """);

        assertThat(tart.title()).isEqualTo("Tart: the quick one");
        assertThat(tart.ingredients()).containsExactly("200 g flour", "3 pears", "Optional: bacon");
        assertThat(tart.steps()).containsExactly("Rub the flour with water.", "Bake for an hour.");
        assertThat(tart.tags()).containsExactly("pastry", "quick");
        assertThat(tart.servings()).isEqualTo("6");
        assertThat(tart.origin().attribution()).isEqualTo("Test kitchen");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Rice\n====\n\nA staple.\n\n* 1 cup rice\n* 2 cups water\n\nBoil the rice in the water.\n\ntags: vegan\n",
                "# Rice\n\n**Ingredients**\n* 1 cup rice\n* 2 cups water\n__Method:__\n* Boil the rice in the water.\n",
                "#Rice\n##Ingredients\n-1 cup rice\n-2 cups water\n##Method\n1) Boil the rice in the water.\n",
                "Rice\nIngredients: 1 cup rice, 2 cups water\nMethod: Boil the rice in the water.\n",
                "# Rice\n## Ingredients\n| Amount | Ingredient |\n|--|--|\n| 1 cup | rice |\n| 2 cups | water |\n## Steps\nBoil the rice in the water.",
                "+++\ntitle = \"Rice\"\n+++\n## What you need\n- [ ] 1 cup rice\n- [ ] 2 cups water\n## How to make it\nStep 1: Boil the rice in the water.",
                "# Rice\n## Zutaten\n• 1 cup rice\n• 2 cups water\n## Zubereitung\nBoil the rice in the water.",
                "# Rice\n## Ingredients\n1. 1 cup rice\n2. 2 cups water\n## Method\n1. Boil the rice in the water.",
                "# Rice\n## Ingredients\n<ul><li>1 cup rice</li><li>2 cups water</li></ul>\n\n## Method\nBoil the rice in the water."
            })
    void readsTheSameRice(String text) throws IOException {
        ReadRecipe rice = files.recipe("a.md", text);

        assertThat(rice.title()).isEqualTo("Rice");
        assertThat(rice.ingredients()).containsExactly("1 cup rice", "2 cups water");
        assertThat(rice.steps()).containsExactly("Boil the rice in the water.");
    }

    @Test
    void cutsACookbookIntoItsRecipesButNotADishIntoItsParts() throws IOException {
        String page =
                "# Ours\n## %s\n### Ingredients\n- 1 leek\n### Method\nBoil it.\n## %s\n### Ingredients\n- 1 egg\n### Method\nFry it.\n";

        assertThat(files.read("a.md", page.formatted("Leek soup", "Fried egg")).recipes())
                .extracting(ReadRecipe::title, ReadRecipe::ingredients)
                .containsExactly(tuple("Leek soup", List.of("1 leek")), tuple("Fried egg", List.of("1 egg")));
        assertThat(files.recipe("b.md", page.formatted("Dough", "Filling")).ingredients())
                .containsExactly("1 leek", "1 egg");
    }

    @Test
    void findsIngredientsInProseWhenThereIsNoList() throws IOException {
        ReadRecipe onions =
                files.recipe("fried-onions.md", "Slice two large onions and fry them in a spoonful of butter.\n");

        assertThat(onions.title()).isEqualTo("Fried onions");
        assertThat(onions.ingredients()).containsExactly("two large onions", "a spoonful of butter");
    }

    @Test
    void skipsAReadMeButRejectsARecipeWithAnEmptyList() throws IOException {
        CollectedRecipes readMe = files.read(
                "README.md", "# Our site\n\n- Fork it\n- 2 reviews are needed\n\nThanks for all the help.\n");
        CollectedRecipes empty = files.read("a.md", "# Nothing yet\n\n## Ingredients\n\n## Method\n");

        assertThat(readMe.skipped()).hasSize(1);
        assertThat(readMe.rejected()).isEmpty();
        assertThat(empty.rejected())
                .containsExactly(new Rejected("a.md", "whole file", "\"Nothing yet\" has no ingredients"));
    }

    @Test
    void cutsANotebookWhoseTitlesAreNotMarked() throws IOException {
        CollectedRecipes found = files.read("notebook.txt", """
                Leek soup
                Serves 2
                Ingredients:
                1 leek
                2 cups water
                Method:
                Boil it.

                FRIED EGG

                Good on toast.

                Ingredients:
                - 1 egg

                Method:
                1. Fry it.
                """);

        assertThat(found.recipes())
                .extracting(ReadRecipe::title, ReadRecipe::ingredients, ReadRecipe::steps)
                .containsExactly(
                        tuple("Leek soup", List.of("1 leek", "2 cups water"), List.of("Boil it.")),
                        tuple("FRIED EGG", List.of("1 egg"), List.of("Fry it.")));
    }
}
