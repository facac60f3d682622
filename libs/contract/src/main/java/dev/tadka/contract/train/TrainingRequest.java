package dev.tadka.contract.train;

import static java.util.Objects.requireNonNullElseGet;

import dev.tadka.contract.ids.DatasetId;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;

public record TrainingRequest(
        @NotNull DatasetId datasetId,
        @NotNull @Valid Student student,
        @Valid TrainingSettings settings) {

    public TrainingRequest {
        settings = requireNonNullElseGet(settings, TrainingSettings::defaults);
    }
}
