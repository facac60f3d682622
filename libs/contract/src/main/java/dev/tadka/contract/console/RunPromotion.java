package dev.tadka.contract.console;

import org.jspecify.annotations.Nullable;

/**
 * What the gateway made of a run's offer.
 *
 * @param modelId under which the operator can ask the adapter, promoted or not
 * @param rolledBack whether the adapter was kept out because it had been rolled back
 * @param correctionKept whether the corpus in service stayed, since it was corrected after the run read its recipes
 */
public record RunPromotion(@Nullable String modelId, boolean promoted, boolean rolledBack, boolean correctionKept) {}
