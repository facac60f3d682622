package dev.tadka.contract.console;

import dev.tadka.contract.ids.ModelId;
import dev.tadka.contract.jobs.StageResult;
import org.jspecify.annotations.Nullable;

/**
 * The result of the serve stage.
 *
 * @param id the adapter, or the weights of a full fine-tune
 * @param modelId under which the operator can ask the adapter, promoted or not
 * @param override the reason for which it was promoted although it did not pass its gate
 */
public record ServedAdapter(
        String id,
        @Nullable ModelId modelId,
        boolean promoted,
        @Nullable String override,
        String headline) implements StageResult {

    @Override
    public boolean reused() {
        return false;
    }
}
