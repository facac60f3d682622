package dev.tadka.contract.train;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.annotation.JsonInclude;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where else a training's figures go.
 *
 * @param tensorboard a folder on the coordinator's machine, which gets a folder for each training
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Tracking(
        @Pattern(regexp = TrainingSettings.ABSOLUTE_PATH, message = TrainingSettings.NOT_ABSOLUTE) @Nullable
        String tensorboard,

        @Valid @Nullable Mlflow mlflow) {

    /** @param experiment its name; the server is asked to make it if need be */
    public record Mlflow(
            @NotNull
            @Pattern(
                    regexp = "https?://([A-Za-z0-9.-]{1,253}|\\[[0-9A-Fa-f:]{2,39}\\])(:\\d{1,5})?(/[\\w./~-]{0,500})?",
                    message = "must be an address such as http://127.0.0.1:5000, with no user, password or query")
            String url,

            @NotBlank @Size(max = 250) String experiment) {

        public Mlflow {
            experiment = requireNonNullElse(experiment, "tadka");
        }
    }
}
