package dev.tadka.engines.supervisor;

import org.jspecify.annotations.Nullable;

/** @param revision null only when someone else serves the model and the pipeline names none */
public record ResolvedModel(String model, @Nullable String revision) {}
