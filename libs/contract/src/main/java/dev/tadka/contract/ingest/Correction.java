package dev.tadka.contract.ingest;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator's word on one recipe's tag. A field that is left out stays as it is. */
public record Correction(
        @NotBlank String recipeId,
        @Nullable Diet diet,
        @Size(max = 100) @Nullable List<@NotNull Allergen> allergens,
        @NotBlank @Size(max = 1000) String reason) {

    public Correction {
        if (diet == null && allergens == null) {
            throw new IllegalArgumentException("needs a diet, allergens or both");
        }
    }
}
