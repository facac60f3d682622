package dev.tadka.train.training;

import static java.util.Objects.requireNonNullElseGet;

import dev.tadka.train.settings.TrainingSettings;
import dev.tadka.train.worker.Student;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;

record TrainingRequest(
        @NotBlank String datasetId,
        @NotNull @Valid Student student,
        @Valid TrainingSettings settings) {

    TrainingRequest {
        settings = requireNonNullElseGet(settings, TrainingSettings::defaults);
    }
}
