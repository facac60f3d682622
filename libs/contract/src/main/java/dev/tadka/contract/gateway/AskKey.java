package dev.tadka.contract.gateway;

import java.time.Instant;
import java.util.UUID;

/** A key that opens OpenAI's routes, without its secret. */
public record AskKey(UUID id, String name, Instant createdAt) {}
