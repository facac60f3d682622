package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.Format;
import dev.tadka.ingestion.read.ReadRecipe;
import dev.tadka.ingestion.read.RecipeOrigin;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BookTest {

    private Scratch files;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        files = new Scratch(folder);
    }

    private List<ReadRecipe> book(String body) throws IOException {
        CollectedRecipes found = files.read("book.txt", """
                Title: Plain Dishes
                Release Date: [EBook #99999]
                *** START OF THIS PROJECT GUTENBERG EBOOK PLAIN DISHES ***

                %s

                End of the Project Gutenberg EBook of Plain Dishes

                LICENCE SOUP.

                Boil the milk, add salt, and serve.
                """.formatted(body));
        assertThat(found.rejected()).isEmpty();
        return found.recipes();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ONION SOUP.\n\n",
                "ONION SOUP.--",
                "14. Onion Soup.\n\n",
                "=14.--Onion Soup=\n\n",
                "_Onion Soup._--",
                "      Onion Soup\n\n",
                "ONION SOUP.\n",
                "No. 14. ONION SOUP.[3]\n\n"
            })
    void findsTheTitleHoweverItIsSet(String title) throws IOException {
        assertThat(
                        book(
                                title
                                        + "Slice six large onions, and fry them in two ounces of\nbutter. Add a quart of milk, and simmer the onions."))
                .extracting(ReadRecipe::title, ReadRecipe::ingredients)
                .containsExactly(
                        tuple("Onion Soup", List.of("six large onions", "two ounces of butter", "a quart of milk")));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "INGREDIENTS.--2 onions, 1 pint of water.\n\n_Mode_.--",
                "2 onions, 1 pint of water.\n\n",
                "2 onions, 1 pint of water. ",
                "    2 onions\n    1 pint of water\n\n",
                "    2 onions      1 pint of water\n\n"
            })
    void addsTheAnimalProductsThatOnlyTheMethodNames(String list) throws IOException {
        assertThat(book("ONION SOUP.\n\n" + list + "Boil the onions with a slice of bacon, and add salt."))
                .extracting(ReadRecipe::ingredients)
                .containsExactly(List.of("2 onions", "1 pint of water", "a slice of bacon"));
    }

    @Test
    void namesVariantsAndOwnsUpToReferences() throws IOException {
        List<ReadRecipe> recipes = book("""
                TO ROAST A GOOSE.

                Chop two onions, put them inside, and roast it for two hours.

                ANOTHER WAY.

                Prepare it as in No. 4, and add three apples.""");

        assertThat(recipes)
                .extracting(ReadRecipe::title, ReadRecipe::ingredients)
                .containsExactly(
                        tuple("To Roast a Goose", List.of("two onions", "a goose")),
                        tuple(
                                "To Roast a Goose (Another Way)",
                                List.of("three apples", "preparation as in No. 4", "a goose")));
        assertThat(recipes.getFirst().origin())
                .isEqualTo(new RecipeOrigin(
                        "book.txt",
                        "line 5",
                        Format.GUTENBERG,
                        "https://www.gutenberg.org/ebooks/99999",
                        "Public domain in the USA",
                        "Plain Dishes, Project Gutenberg"));
    }

    @Test
    void leavesOutEssaysIndexesAdvertisementsAndPolishes() throws IOException {
        assertThat(book("""
                PREFACE.

                Bread and milk have been the food of the nursery for as long as there have been nurseries.

                TO CLEAN BRASS.

                Mix salt with vinegar, and rub it on.

                INDEX.

                Apple pie, 12
                Onion soup, 14

                FINEST COCOA.

                Sold by all grocers in tins, with sugar or without.""")).isEmpty();
    }

    @Test
    void readsTheWebEditionOfABook() throws IOException {
        ReadRecipe soup = files.recipe("99999-h.htm", """
                <html><body><pre>Title: Plain Dishes
                *** START OF THIS PROJECT GUTENBERG EBOOK PLAIN DISHES ***</pre>
                <h3>ONION SOUP.</h3>
                <p>Slice six onions, and <span class="pagenum">7</span>fry them in butter.</p>
                <pre>*** END OF THIS PROJECT GUTENBERG EBOOK PLAIN DISHES ***</pre></body></html>""");

        assertThat(soup.steps()).containsExactly("Slice six onions, and fry them in butter.");
        assertThat(soup.origin().attribution()).isEqualTo("Plain Dishes, Project Gutenberg");
    }
}
