package dev.tadka.cookbook.search;

import static dev.tadka.cookbook.search.Recipes.recipe;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.RequestReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A collection without tags, in which only titles and lists tell. */
class FindTest {
    private static final List<CorpusRecipe> RECIPES = List.of(
            recipe("Mint Chutney", "vegan", "1 cup mint", "1 onion"),
            recipe("Pizza Dough", "vegan", "500 g flour"),
            recipe("Cauliflower and Potato Pie", "vegetarian", "1 cauliflower", "2 potatoes", "butter"),
            recipe("Chicken Curry", "non_vegetarian", "1 chicken", "1 onion"),
            recipe("Grandma's Easy Eggplant Curry", "vegan", "2 eggplants", "1 onion"),
            recipe("Carrot Halwa", "vegetarian", "6 carrots", "1 l milk"),
            recipe("Chocolate Cake", "vegetarian", "200 g flour", "2 eggs", "50 g cocoa"),
            recipe("Eggless Chocolate Cake", "vegan", "200 g flour", "50 g cocoa"),
            recipe("Dolma", "vegan", "1 cup rice"),
            recipe("Thalipeeth", "vegan", "1 cup sorghum flour"),
            recipe("!!!", "vegan", "1 beetroot"));
    private static final RecipeIndex INDEX = RecipeIndex.of(RECIPES);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            brinjal curry for 3          | brinjal curry   | SAME_DISH Grandma's Easy Eggplant Curry
            gajar ka halva               | gajar ka halva  | SAME_DISH Carrot Halwa
            talipith                     | talipith        | SAME_DISH Thalipeeth
            thalipeet recipe plz         | thalipeet       | SAME_DISH Thalipeeth
            chocolate cake               | chocolate cake  | SAME_DISH Chocolate Cake
            chocolate cake without eggs  | chocolate cake  | SAME_DISH Eggless Chocolate Cake
            vegan carrot halwa           | carrot halwa    | SAME_DISH Carrot Halwa
            pumpkin halwa                | pumpkin halwa   | NEAR Carrot Halwa
            okra curry                   | okra curry      | NEAR Grandma's Easy Eggplant Curry
            dinner?                      |                 | FITS Grandma's Easy Eggplant Curry
            I have chicken and onions    |                 | FITS Chicken Curry
            something sweet with carrots |                 | FITS Carrot Halwa
            aloo gobi                    | aloo gobi       |
            dalma                        | dalma           |
            gobi manchurian              | gobi manchurian |
            zarbit curry                 | zarbit curry    |
            """)
    void saysHowNearTheBestRecipeIs(String text, String dish, String best) {
        Found found = find(INDEX, text, _ -> true);

        assertThat(found.dish()).isEqualTo(dish);
        assertThat(best(found)).isEqualTo(best);
    }

    @Test
    void aPartOfADishIsNotTheDish() {
        assertThat(find(INDEX, "pizza", _ -> true).matches())
                .noneMatch(match -> match.nearness() == Nearness.SAME_DISH);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tofu bhurji      | Tofu Bhurji (Scrambled Tofu)     | true
            mushroom biryani | Vegetable Biryani with Mushrooms | true
            mushroom biryani | Egg Biryani with Mushrooms       | false
            veg biryani      | Egg Biryani                      | false
            dal dhokli       | Dal                              | false
            """)
    void aChangedBaseIsHerDishOnlyIfItsTitleSaysJustThat(String dish, String title, boolean isIt) {
        assertThat(INDEX.hasBecome(dish, new Answer(title, List.of("1 onion"), List.of())))
                .isEqualTo(isIt);
    }

    @Test
    void offersOnlyWhatIsAllowed() {
        assertThat(best(find(INDEX, "chocolate cake", recipe -> !recipe.title().equals("Chocolate Cake"))))
                .isEqualTo("SAME_DISH Eggless Chocolate Cake");
    }

    @Test
    void knowsTheHouseholdsOwnWords(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("ours.txt"), "[also]\neggplant = zarbit\n");
        RecipeIndex index =
                RecipeIndex.of(RECIPES, Lexicon.withUserFiles(folder).faultless());

        assertThat(best(find(index, "zarbit curry", _ -> true))).isEqualTo("SAME_DISH Grandma's Easy Eggplant Curry");
    }

    @Test
    void anyJumbleOfWordsIsSearchedAndAnsweredBestFirst() {
        List<String> words = Glossary.phrases().stream().sorted().toList();
        List<String> others = List.of(
                ",", ".", "(", "&", "🍰", "豆腐", "\n", "12", "carrot", "halwa", "no", "and", "zarbit", "x".repeat(300));
        var random = new Random(1);
        for (int round = 0; round < 1000; round++) {
            String text = random.ints(round % 100 == 0 ? 400 : random.nextInt(9), 0, words.size())
                    .mapToObj(at -> at % 2 == 0 ? words.get(at) : others.get(at / 2 % others.size()))
                    .collect(Collectors.joining(" "));

            assertThat(find(INDEX, text, _ -> true).matches())
                    .as(text)
                    .extracting(Match::nearness)
                    .isSorted();
            assertThat(INDEX.nearest(text)).as(text).hasSameSizeAs(RECIPES);
        }
    }

    private static Found find(RecipeIndex index, String text, Predicate<CorpusRecipe> allowed) {
        return index.find(text, new RequestReader(Lexicon.builtIn()).read(text), allowed);
    }

    private static String best(Found found) {
        return found.matches().stream()
                .findFirst()
                .map(match -> match.nearness() + " " + match.recipe().title())
                .orElse(null);
    }
}
