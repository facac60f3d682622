package dev.tadka.contract.models;

import static java.util.Objects.requireNonNullElse;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model and where it is served.
 *
 * @param model a Hub id or a folder, and the name under which its servers list it
 * @param endpoints none where nothing is asked of it, as in a lookup
 */
public record ModelAt(
        @NotBlank @Size(max = 1_000) String model,
        @Size(max = 200) @Nullable String revision,
        @Size(max = 256) List<@NotBlank String> endpoints) {

    public ModelAt {
        endpoints = requireNonNullElse(endpoints, List.of());
    }
}
