package dev.tadka.ingest.corpus;

import dev.tadka.cookbook.CorpusRecipe;
import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An operator's word on one recipe's tag. A field that is left out stays as it is. */
record Correction(
        @NotBlank String recipeId,
        @Nullable Diet diet,
        @Size(max = 100) @Nullable List<@NotNull Allergen> allergens,
        @NotBlank @Size(max = 1000) String reason) {

    Correction {
        if (diet == null && allergens == null) {
            throw new IllegalArgumentException("needs a diet, allergens or both");
        }
    }

    /** The lexicon's evidence stays, behind the reason for overruling it. */
    CorpusRecipe applyTo(CorpusRecipe recipe) {
        var why = new CorpusRecipe.Evidence("correction", recipe.title(), reason);
        return new CorpusRecipe(
                recipe.id(),
                recipe.title(),
                recipe.ingredients(),
                recipe.steps(),
                diet == null ? recipe.diet() : diet.wireName(),
                allergens == null
                        ? recipe.allergens()
                        : allergens.stream()
                                .distinct()
                                .sorted()
                                .map(Allergen::wireName)
                                .toList(),
                recipe.duplicateOf(),
                recipe.source(),
                Stream.concat(Stream.of(why), recipe.evidence().stream()).toList(),
                recipe.unknown(),
                recipe.servings(),
                recipe.tags());
    }
}
