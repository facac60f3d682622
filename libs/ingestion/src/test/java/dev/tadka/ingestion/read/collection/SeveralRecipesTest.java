package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.cookbook.LeftOut;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class SeveralRecipesTest {
    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    static Stream<Arguments> aSlawAndAHam() {
        String marked = """
                %s Slaw

                Ingredients
                - 1 cabbage
                - 2 carrots

                Method

                Slice them.

                %s Baked Ham

                Ingredients
                - 1 ham
                - 2 cloves

                Method

                Bake it.
                """;
        String unlabelled =
                "%sSlaw\n%s1 cabbage\n%s2 carrots\n\nSlice them.\n\n%1$sBaked Ham\n%2$s1 ham\n%3$s2 cloves\n\nBake it.\n";
        String slaw =
                "<div>Ingredients</div><ul><li>1 cabbage<li>2 carrots</ul><div>Steps</div><ol><li>Slice them.</ol>";
        String ham = "<div>Ingredients</div><ul><li>1 ham<li>2 cloves</ul><div>Steps</div><ol><li>Bake it.</ol>";
        String page = "<html><body>%sSlaw%s" + slaw + "%s%1$sBaked Ham%2$s" + ham + "%3$s";
        return Stream.of(
                Arguments.of("levels.md", marked.formatted("#", "###")),
                Arguments.of("deep.md", marked.formatted("#####", "#####")),
                Arguments.of("titled.md", "---\ntitle: Sunday\n---\n" + marked.formatted("##", "##")),
                Arguments.of("heading.md", "# Ours\n\n" + marked.formatted("", "")),
                Arguments.of("unlabelled.md", unlabelled.formatted("# ", "- ", "- ")),
                Arguments.of("notebook.txt", unlabelled.formatted("", "", "")),
                Arguments.of("export.html", page.formatted("<div id=name>", "</div>", "")),
                Arguments.of("boxes.html", page.formatted("<p><b>", "</b></p>", "")),
                Arguments.of("articles.html", page.formatted("<article><h2>", "</h2>", "</article>")),
                Arguments.of("page.wiki", """
                == Slaw ==
                === Ingredients ===
                * 1 cabbage
                * 2 carrots
                === Method ===
                # Slice them.
                == Baked Ham ==
                === Ingredients ===
                * 1 ham
                * 2 cloves
                === Method ===
                # Bake it.
                """),
                Arguments.of("pasted.yaml", """
                title: Slaw
                ingredients: [1 cabbage, 2 carrots]
                steps: [Slice them.]
                title: Baked Ham
                ingredients: [1 ham, 2 cloves]
                steps: [Bake it.]
                """),
                Arguments.of("export.mmf", """
                        ---------- Recipe via Meal-Master (tm) v8.02
                              Title: Slaw

                              1    cabbage                             2    carrots

                          Slice
                          them.
                        -----
                        MMMMM----- Meal-Master recipe

                              Title: Baked Ham

                              1    ham
                              2    cloves

                          Bake it.
                        MMMMM
                        """));
    }

    @ParameterizedTest
    @MethodSource("aSlawAndAHam")
    void cutsThem(String name, String text) throws IOException {
        assertThat(files.read(name, text).recipes())
                .extracting(ReadRecipe::title, ReadRecipe::ingredients, ReadRecipe::steps)
                .containsExactly(
                        tuple("Slaw", List.of("1 cabbage", "2 carrots"), List.of("Slice them.")),
                        tuple("Baked Ham", List.of("1 ham", "2 cloves"), List.of("Bake it.")));
    }

    @Test
    void readsMealMastersGroupsAndContinuedLines() throws IOException {
        ReadRecipe peas = files.recipe("a.txt", """
                MMMMM----- Recipe via Meal-Master (tm) v8.05
                      Title: Pea Soup
                 Categories: Soups, Quick
                      Yield: 2 servings

                    1/2 lb Peas, shelled and
                           -rinsed
                MMMMM--------------TO FINISH--------------
                      1 tb Cream

                  Simmer the peas.

                  Source: A parish leaflet
                MMMMM
                """);

        assertThat(peas.ingredients()).containsExactly("1/2 lb Peas, shelled and rinsed", "1 tb Cream");
        assertThat(peas.details().ingredientGroups()).containsExactly(new RecipeDetails.Group("TO FINISH", 1));
        assertThat(peas.tags()).containsExactly("Soups", "Quick");
        assertThat(peas.origin().attribution()).isEqualTo("A parish leaflet");
    }

    @Test
    void aPartInACookbookJoinsItsOwnRecipeAndMergesNoOthers() throws IOException {
        String recipe = "## %s\n### Ingredients\n- 1 %s\n### Method\nCook it.\n";
        CollectedRecipes found = files.read(
                "a.md",
                "# Ours\n\nWe wrote these down for you.\n" + recipe.formatted("Pear tart", "pear")
                        + recipe.formatted("For the custard", "egg") + "## Storage\nKeep it cold.\n"
                        + recipe.formatted("Pizza dough", "cup flour") + recipe.formatted("The best ham", "ham")
                        + recipe.formatted("Leek soup", "leek") + "## Thanks\nTo all of you.\n");

        assertThat(found.recipes())
                .extracting(ReadRecipe::ingredients)
                .containsExactly(
                        List.of("1 pear", "1 egg"), List.of("1 cup flour"), List.of("1 ham"), List.of("1 leek"));
        assertThat(found.recipes().getFirst().details().notes()).containsExactly("Storage: Keep it cold.");
        assertThat(found.leftOut())
                .extracting(LeftOut::reason)
                .satisfiesExactly(
                        opening -> assertThat(opening).contains("We wrote these down"),
                        thanks -> assertThat(thanks).contains("\"Thanks\""));
    }

    @Test
    void leavesADishWithItsSauceWhole() throws IOException {
        ReadRecipe pancakes = files.recipe("a.md", """
                # Pancakes
                ## Ingredients
                - 1 cup flour
                ## Method
                Fry them, and serve with the syrup.
                ## Blueberry syrup
                ### Ingredients
                - 1 cup blueberries
                ### Method
                Boil them.
                """);

        assertThat(pancakes.ingredients()).containsExactly("1 cup flour", "1 cup blueberries");
        assertThat(pancakes.details().stepGroups()).containsExactly(new RecipeDetails.Group("Blueberry syrup", 1));
    }

    static Stream<Arguments> uncuttable() {
        return Stream.of(
                Arguments.of(
                        "a.txt",
                        "Ingredients:\n1 leek\nMethod:\nBoil it.\n\nIngredients:\n1 ham\nMethod:\nBake it.\n",
                        "give each a title"),
                Arguments.of(
                        "a.cook", ">> title: Soup\nBoil @leek{1}.\n\n>> title: Ham\nBake @ham{1}.\n", "several titles"),
                Arguments.of(
                        "a.json",
                        "{\"name\": \"Soup\", \"ingredients\": [\"leek\"], \"name\": \"Ham\", \"ingredients\": [\"ham\"]}",
                        "\"ingredients\" twice"));
    }

    @ParameterizedTest
    @MethodSource("uncuttable")
    void rejectsWhatItCannotCut(String name, String text, String reason) throws IOException {
        CollectedRecipes found = files.read(name, text);

        assertThat(found.recipes()).isEmpty();
        assertThat(found.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains(reason);
    }
}
