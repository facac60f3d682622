package dev.tadka.contract.gateway;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A link that opens the cook's form.
 *
 * @param expiresAt null for a link that needs no invitation
 */
public record FormLink(String url, @Nullable Instant expiresAt) {}
