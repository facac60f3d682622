package dev.tadka.contract.gateway;

import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Size;

/** What the cook is to sign in with. */
public record NewPassphrase(@NotBlank @Size(max = 200) String passphrase) {}
