package dev.tadka.gateway.guard;

import dev.tadka.cookbook.adapt.RecipeAdapter;
import dev.tadka.cookbook.sense.SenseChecker;
import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.RecipeMender;
import dev.tadka.diet.lexicon.Lexicon;

/** All that the guard judges by, and that changes a recipe by rule. Safe to share. */
public record GuardRules(
        Lexicon lexicon,
        RecipeChecker checker,
        RecipeMender mender,
        RecipeAdapter adapter,
        SenseChecker sense,
        GuardLimits limits) {
    public static GuardRules of(Lexicon lexicon, GuardLimits limits) {
        return new GuardRules(
                lexicon,
                new RecipeChecker(lexicon),
                new RecipeMender(lexicon),
                new RecipeAdapter(lexicon),
                new SenseChecker(lexicon),
                limits);
    }
}
