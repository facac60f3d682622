package dev.tadka.contract.models;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Size;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A model and where it is served.
 *
 * @param model a Hub id or a folder, and the name under which its servers list it
 */
public record ModelAt(
        @NotBlank @Size(max = 1_000) String model,
        @Size(max = 200) @Nullable String revision,
        @NotEmpty @Size(max = 64) List<@NotBlank String> endpoints) {}
