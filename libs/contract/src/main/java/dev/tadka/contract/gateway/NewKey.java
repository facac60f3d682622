package dev.tadka.contract.gateway;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** A request for a key, with the name of whoever will use it. */
public record NewKey(@NotBlank @Size(max = 100) String name) {}
