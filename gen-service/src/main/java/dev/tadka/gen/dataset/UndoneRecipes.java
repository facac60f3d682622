package dev.tadka.gen.dataset;

import dev.tadka.cookbook.Answer;
import dev.tadka.cookbook.RecipeDetails;
import dev.tadka.cookbook.Reference;
import dev.tadka.cookbook.Unmade;
import dev.tadka.cookbook.Unmade.Kind;
import dev.tadka.cookbook.adapt.Recipe;
import dev.tadka.cookbook.adapt.RecipeEdits;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.lexicon.Ingredient;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.diet.request.CookRequest;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/**
 * Makes the recipe that a row shows by undoing a part of its answer. The student then learns a change whose result is
 * a real recipe, and any clumsiness of the rules lies in what it reads, never in what it learns to write.
 */
final class UndoneRecipes {
    /** Rules take the first of these that can stand in for the food. */
    private static final List<String> STAND_INS = List.of(
            "potato",
            "cauliflower",
            "mushrooms",
            "peas",
            "carrot",
            "paneer",
            "tofu",
            "chicken",
            "kidney beans",
            "red lentils",
            "cabbage",
            "kale",
            "banana",
            "almonds");

    private final Lexicon lexicon;
    private final RecipeEdits edits;
    private final RecipeChecker checker;

    UndoneRecipes(Lexicon lexicon) {
        this.lexicon = lexicon;
        this.edits = new RecipeEdits(lexicon);
        this.checker = new RecipeChecker(lexicon);
    }

    /** The answer without one of the foods that were asked for. */
    Optional<Reference> lackingAFood(Answer answer, CookRequest request, Random random) {
        return wanted(request, random)
                .flatMap(food -> edits.without(recipe(answer), food).stream())
                .flatMap(undone -> withFoodsToDo(undone.answer(), request).stream())
                .findFirst();
    }

    /** The answer with another food in the place of one that was asked for. */
    Optional<Reference> withAnotherFood(Answer answer, CookRequest request, Random random) {
        return wanted(request, random)
                .flatMap(food -> shuffled(STAND_INS, random)
                        .filter(other -> checker.checkIngredient(request, other).passes())
                        .flatMap(other -> edits.replacing(recipe(answer), food, other).stream()))
                .flatMap(undone -> withFoodsToDo(undone.answer(), request).stream())
                .findFirst();
    }

    /** The answer with a food that was refused. */
    Optional<Reference> withARefusedFood(Answer answer, CookRequest request) {
        return request.avoided().stream()
                .flatMap(food -> edits.adding(recipe(answer), food).stream()
                        .map(undone -> new Reference(undone.answer(), List.of(new Unmade(Kind.FORBIDDEN_FOOD, food)))))
                .findFirst();
    }

    /** The wanted foods that a recipe lacks, as serving would list them. */
    List<Unmade> foodsToDo(Answer recipe, CookRequest request) {
        return checker.missing(request, recipe.ingredients()).stream()
                .map(missing -> new Unmade(Kind.WANTED_FOOD, missing.term()))
                .toList();
    }

    private Optional<Reference> withFoodsToDo(Answer undone, CookRequest request) {
        return Optional.of(new Reference(undone, foodsToDo(undone, request)))
                .filter(reference -> !reference.toDo().isEmpty());
    }

    private Stream<Ingredient> wanted(CookRequest request, Random random) {
        return shuffled(request.wanted(), random).flatMap(words -> lexicon.find(words).stream());
    }

    private static Stream<String> shuffled(List<String> words, Random random) {
        var order = new ArrayList<>(words);
        Collections.shuffle(order, random);
        return order.stream();
    }

    private static Recipe recipe(Answer answer) {
        return new Recipe(answer, null, RecipeDetails.NONE);
    }
}
