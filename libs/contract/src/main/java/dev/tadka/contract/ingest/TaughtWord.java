package dev.tadka.contract.ingest;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.diet.Allergen;
import dev.tadka.diet.Diet;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A food for the lexicon to learn: either what it is like, or its diet.
 *
 * @param like a food that the lexicon knows, of which this is a kind
 * @param allergens with {@code like}, those that it has beyond that food's
 */
public record TaughtWord(
        @NotNull @Pattern(regexp = WORDS, message = NOT_WORDS)
        String name,

        @Pattern(regexp = WORDS, message = NOT_WORDS) @Nullable
        String like,

        @Nullable Diet diet,
        @Size(max = 14) List<@NotNull Allergen> allergens) {

    /** Leaves out every mark that means something in a lexicon file. */
    private static final String WORDS = "\\p{L}[\\p{L}\\p{M}\\p{Nd} '\u2019-]{0,99}";

    private static final String NOT_WORDS =
            "must be up to 100 characters of words, with no punctuation but hyphens and apostrophes";

    public TaughtWord {
        allergens = requireNonNullElse(allergens, List.of());
    }
}
