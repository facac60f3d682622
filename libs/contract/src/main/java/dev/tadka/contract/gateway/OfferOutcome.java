package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.ModelId;
import org.jspecify.annotations.Nullable;

/**
 * What came of an offer.
 *
 * @param modelId the adapter's model, which the operator can ask even if it was not promoted
 * @param promoted whether {@code tuned} stands for it
 * @param rolledBack whether it was kept out because it had been rolled back
 * @param correctionKept whether the corpus in service stayed because it holds a newer correction
 */
public record OfferOutcome(@Nullable ModelId modelId, boolean promoted, boolean rolledBack, boolean correctionKept) {}
