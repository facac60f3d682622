package dev.tadka.platform.jobs;

import java.time.Instant;
import tools.jackson.databind.JsonNode;

/** Something that happened in a job. The platform's own types are {@code state} and {@code message}. */
public record JobEvent(long id, Instant at, String type, JsonNode data) {}
