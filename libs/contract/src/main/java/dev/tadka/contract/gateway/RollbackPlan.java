package dev.tadka.contract.gateway;

import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.ModelId;
import org.jspecify.annotations.Nullable;

/**
 * What a rollback would do now.
 *
 * @param from the change in force. A rollback that names it does this or nothing
 * @param restores the earlier change that would be in force again
 * @param model the model of that change
 * @param baseModelId what {@code base} would move to along with it; null if it would stay
 * @param corpusId the corpus that would return to service; null if the present one would stay
 */
public record RollbackPlan(
        long from,
        Route restores,
        RegisteredModel model,
        @Nullable ModelId baseModelId,
        @Nullable CorpusId corpusId) {}
