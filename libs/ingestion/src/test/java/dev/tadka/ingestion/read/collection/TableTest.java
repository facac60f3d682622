package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.cookbook.Rejected;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TableTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "title,ingredients,steps\nToast,bread|butter,Toast it.\n",
                "Title;Ingredients;Steps\nToast;\"bread; butter\";Toast it.\n",
                "sep=;\nTitle;Ingredients;Steps\nToast;bread, butter;Toast it.\n",
                "My recipes,,\nExported on Monday\n\nname,ingredients,method\n,,\nToast,\"['bread', 'butter']\",Toast it.\n,,\n",
                "Steps ,id, INGREDIENTS (one a line), Dish\nToast it.,7, \"bread\nbutter\", Toast,\n",
                "Name,List of ingredients,Number of steps,Directions\nToast,\"c(\"\"bread\"\", \"\"butter\"\")\",1,Toast it.\n",
                "Titel|Zutaten|Zubereitung\nToast|bread; butter|Toast it.\nTitel|Zutaten|Zubereitung\n",
                "Recipe,Ingredient 1,Ingredient 2,Ingredient 3,Step 1,Step 2\nToast,bread,butter,,Toast it.,\n",
                "Name of the dish,n_ingredients,ingredient_text,stepsText\nToast,2,\"bread, butter\",Toast it.\n",
                "Menu item,Main ingredients,Cooking method\nToast,bread|butter,Toast it.\n",
                "Recipe,Ingredient,Ingredient,Step\nToast,bread,butter,Toast it.\n",
                "Recipe,Ingredient,Method\nToast,bread,Toast it.\n,butter,\n"
            })
    void readsTheSameToast(String text) throws IOException {
        ReadRecipe toast = files.recipe("a.csv", text);

        assertThat(toast.title()).isEqualTo("Toast");
        assertThat(toast.ingredients()).containsExactly("bread", "butter");
        assertThat(toast.steps()).containsExactly("Toast it.");
    }

    @Test
    void gathersARowForEachIngredient() throws IOException {
        CollectedRecipes found =
                files.read("a.csv", "recipe,qty,unit,ingredient\nRice,1,cup,rice\nRice,2,cups,water\nEgg,1,,egg\n");

        assertThat(found.recipes())
                .extracting(ReadRecipe::ingredients)
                .containsExactly(List.of("1 cup rice", "2 cups water"), List.of("1 egg"));
    }

    @Test
    void anOpenQuoteCostsOneRow() throws IOException {
        CollectedRecipes found = files.read("a.csv", """
                title,ingredients,steps
                One,"leek
                salt",Boil.
                Open,"leek,Boil.
                Two,leek,Boil.
                Three,"leek, salt",Boil.
                "Last,leek,Boil.
                """);

        assertThat(found.recipes())
                .extracting(ReadRecipe::title, recipe -> recipe.origin().place())
                .containsExactly(tuple("One", "line 2"), tuple("Two", "line 5"), tuple("Three", "line 6"));
        assertThat(found.rejected()).extracting(Rejected::place).containsExactly("line 4", "line 7");
    }

    @Test
    void rejectsARowWhoseCellsHaveSlipped() throws IOException {
        CollectedRecipes found =
                files.read("a.csv", "title,ingredients,steps\nSlipped,leek, bacon,Boil.\nTwo,leek,Boil.\n");

        assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("Two");
        assertThat(found.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains("4 cells and the header 3");
    }

    @Test
    void forgivesQuotesInATabSeparatedFileThatQuotesNothing() throws IOException {
        assertThat(files.recipe("a.tsv", "title\tingredients\n\"Best\" pie\t9\" crust\n")
                        .ingredients())
                .containsExactly("9\" crust");
    }

    @Test
    void refusesOneRowThatIsTooLong() throws IOException {
        Scratch small = new Scratch(files.folder(), new ReadLimits(1 << 20, 1 << 20, 1 << 28, 300, 64, 4, 100, 200));

        CollectedRecipes found = small.read("a.csv", "title,ingredients\nLong," + "x".repeat(50_000) + "\nTwo,leek\n");

        assertThat(found.recipes()).extracting(ReadRecipe::title).containsExactly("Two");
        assertThat(found.rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains("maxRecordChars");
    }

    @Test
    void namesTheColumnsThatItCouldNotUse() throws IOException {
        assertThat(files.read("a.csv", "what,stuff\nToast,bread\n").rejected())
                .singleElement()
                .extracting(Rejected::reason)
                .asString()
                .contains("title and an ingredients column", "what,stuff");
    }
}
