package dev.tadka.contract.eval;

import dev.tadka.contract.ids.EvaluationSetId;
import java.time.Instant;

public record ListedSet(EvaluationSetId id, String name, int requests, Instant createdAt) {}
