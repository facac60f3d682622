package dev.tadka.contract.gateway;

import java.util.UUID;

/** A new key. Its secret is in this answer, and never again. */
public record IssuedKey(UUID id, String name, String key) {}
