package dev.tadka.contract.gen;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.DecimalMax;
import jakarta.validation.constraints.DecimalMin;
import org.jspecify.annotations.Nullable;

/** The shares of a dataset's dishes that are held out. Training gets the rest. */
public record SplitShares(
        @DecimalMin("0") @DecimalMax("1") Double validation,
        @DecimalMin("0") @DecimalMax("1") Double test) {

    public SplitShares(@Nullable Double validation, @Nullable Double test) {
        this.validation = requireNonNullElse(validation, 0.1);
        this.test = requireNonNullElse(test, 0.1);
        if (this.validation + this.test >= 1) {
            throw new IllegalArgumentException("validation and test must add up to less than 1");
        }
    }
}
