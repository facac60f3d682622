package dev.tadka.ingestion.read.collection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.cookbook.RecipeSimilarity;
import dev.tadka.cookbook.choice.RecipeScreen;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import dev.tadka.diet.request.Intent;
import dev.tadka.diet.request.RequestReader;
import dev.tadka.diet.request.Restriction;
import dev.tadka.diet.tagging.DietTag;
import dev.tadka.diet.tagging.DietTagger;
import dev.tadka.ingestion.dedup.Deduplicator;
import dev.tadka.ingestion.dedup.RecipeWords;
import dev.tadka.ingestion.dedup.Repeats;
import dev.tadka.ingestion.read.CollectedRecipes;
import dev.tadka.ingestion.read.ReadLimits;
import dev.tadka.ingestion.read.ReadRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds the recipes of {@code samples/collection} to what {@code samples/README.md} says of them. */
class SampleCollectionTest {
    private static final Lexicon LEXICON = Lexicon.builtIn();
    private static final CollectedRecipes FOUND = new CollectedRecipes();
    private static final List<CorpusRecipe> RECIPES = new ArrayList<>();

    @BeforeAll
    static void readAndTag() throws IOException {
        new CollectionReader(ReadLimits.DEFAULTS).read(Path.of("../../samples/collection"), FOUND);
        FOUND.recipes().forEach(recipe -> RECIPES.add(tagged(recipe)));
    }

    @Test
    void everyRecipeArrivesWhole() {
        assertThat(FOUND.rejected()).isEmpty();
        assertThat(FOUND.leftOut()).isEmpty();
        assertThat(RECIPES).hasSizeGreaterThan(550).allSatisfy(recipe -> {
            assertThat(recipe.steps()).isNotEmpty();
            assertThat(recipe.servings()).containsOnlyDigits();
            assertThat(recipe.tags()).hasSizeGreaterThan(2);
            assertThat(recipe.details().times()).hasSize(1);
        });
        assertThat(RECIPES.stream().flatMap(recipe -> recipe.details().notes().stream()))
                .hasSizeGreaterThan(150)
                .allMatch(note -> note.matches("(Without|In) an? [a-z ]+, steps? [0-9, and]+ becomes?: .+"));
    }

    @Test
    void theLexiconKnowsEveryIngredient() {
        assertThat(RECIPES.stream().flatMap(recipe -> recipe.unknown().stream()))
                .isEmpty();
        assertThat(RECIPES).extracting(CorpusRecipe::diet).doesNotContain(Diet.UNCERTAIN.wireName());
    }

    @Test
    void eachMayBeShownForNoRuleAndForTheStrictestDietThatItKeeps() {
        var withheld = new ArrayList<String>();
        for (CorpusRecipe recipe : RECIPES) {
            Stream.concat(
                            Stream.of(CookRequest.NONE),
                            Restriction.labelled(recipe.diet()).stream().map(diet -> CookRequest.keeping(Set.of(diet))))
                    .filter(request -> !new RecipeScreen(LEXICON, request).passes(recipe))
                    .forEach(request -> withheld.add(recipe.title() + ": " + request.describeRules()));
        }
        assertThat(withheld).isEmpty();
    }

    @Test
    void eachOfItsNamesAsksForItWithNoQuestion() {
        var reader = new RequestReader(LEXICON);
        var checker = new RecipeChecker(LEXICON);
        var misread = new ArrayList<String>();
        for (CorpusRecipe recipe : RECIPES) {
            for (String name : namesOf(recipe)) {
                CookRequest request = reader.read(name);
                // "Chips" and "mash" are everyday words too, so alone they need not say that a dish is meant.
                boolean forDish = reader.intentOf(name) == Intent.RECIPE || LEXICON.isEverydayWord(name);
                var violations = checker.check(request, recipe.title(), recipe.ingredients(), recipe.steps())
                        .violations();
                if (!forDish || request.question() != null || !violations.isEmpty()) {
                    misread.add(name + ": " + request.question() + " " + violations);
                }
            }
        }
        assertThat(misread).isEmpty();
    }

    @Test
    void onlyTheDeliberateCopiesAreMerged(@TempDir Path folder) throws IOException {
        try (var deduplicator = new Deduplicator(RecipeSimilarity.USUAL, folder)) {
            for (CorpusRecipe recipe : RECIPES) {
                deduplicator.add(RecipeWords.of(recipe.title(), recipe.ingredients(), recipe.steps()), 0, 0);
            }
            Repeats repeats = deduplicator.finish();

            assertThat(IntStream.range(0, RECIPES.size())
                            .filter(repeats::isRepeat)
                            .mapToObj(row -> RECIPES.get(row).title()))
                    .containsExactlyInAnyOrder(
                            "Bengali Catfish and Potato Curry",
                            "Italian Tomato and Basil Pasta",
                            "Moroccan Chickpea and Carrot Stew");
        }
    }

    @Test
    void noneHasBothChickpeasAndSpinach() {
        assertThat(RECIPES)
                .anyMatch(recipe -> has(recipe, "chickpea"))
                .anyMatch(recipe -> has(recipe, "spinach"))
                .noneMatch(recipe -> has(recipe, "chickpea") && has(recipe, "spinach"));
    }

    private static boolean has(CorpusRecipe recipe, String food) {
        return recipe.ingredients().stream()
                .flatMap(line -> LEXICON.mentions(line).stream())
                .anyMatch(mention -> mention.ingredient().holdsNamed(food));
    }

    /** Its title with and without the gloss, and the tags that stand before its region. */
    private static List<String> namesOf(CorpusRecipe recipe) {
        return Stream.concat(
                        Stream.of(recipe.title(), recipe.title().replaceFirst(" \\(.*", "")),
                        recipe.tags().stream().takeWhile(tag -> !tag.matches("[A-Z][A-Za-z-]*( [A-Z][a-z]*| bakery)?")))
                .map(name -> name.toLowerCase(Locale.ROOT))
                .distinct()
                .toList();
    }

    private static CorpusRecipe tagged(ReadRecipe recipe) {
        DietTag tag = new DietTagger(LEXICON).tag(recipe.title(), recipe.ingredients(), recipe.steps());
        return new CorpusRecipe(
                recipe.title(),
                recipe.title(),
                recipe.ingredients(),
                recipe.steps(),
                tag.diet().wireName(),
                tag.allergens().stream().map(Allergen::wireName).toList(),
                null,
                new CorpusRecipe.Source("samples", null, "any", null, null, null),
                List.of(),
                tag.unknownIngredients(),
                recipe.servings(),
                recipe.tags(),
                recipe.details());
    }
}
