package dev.tadka.gateway.guard;

import dev.tadka.diet.check.RecipeChecker;
import dev.tadka.diet.check.RecipeMender;
import dev.tadka.diet.lexicon.Lexicon;

/** All that the guard judges by. Safe to share. */
public record Rulebook(Lexicon lexicon, RecipeChecker checker, RecipeMender mender, GuardLimits limits) {
    public static Rulebook of(Lexicon lexicon, GuardLimits limits) {
        return new Rulebook(lexicon, new RecipeChecker(lexicon), new RecipeMender(lexicon), limits);
    }
}
