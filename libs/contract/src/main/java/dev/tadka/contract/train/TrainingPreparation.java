package dev.tadka.contract.train;

import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;

/** A training whose dataset need not exist yet, to be rehearsed or to have its student downloaded. */
public record TrainingPreparation(
        @NotNull @Valid Student student, @NotNull @Valid TrainingSettings settings) {}
