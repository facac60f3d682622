package dev.tadka.contract.gateway;

import jakarta.validation.constraints.Pattern;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;

/**
 * A request for a link to the form.
 *
 * @param address where the cook's device reaches the gateway; the address of this call unless given
 */
public record LinkRequest(
        @Nullable
        @Size(max = 300)
        @Pattern(regexp = "https?://[\\w.:\\[\\]-]+/?", message = "must be like http://kitchen.local:8080")
        String address) {}
