package dev.tadka.train.worker;

import dev.tadka.contract.train.TrainingSettings;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** All that the ranks are told. The worker's {@code training/plan.py} reads it. */
public record WorkerPlan(
        int formatVersion,
        String model,
        String revision,
        String modelFolder,
        String datasetFolder,
        String checkpointFolder,
        @Nullable String resumeFrom,
        TrainingSettings settings,
        @Nullable String miniatureFolder,
        @Nullable String startFolder) {

    private static final int FORMAT_VERSION = 1;

    public static WorkerPlan of(
            BaseModel base, Path dataset, Path checkpoints, TrainingSettings settings, @Nullable Path start) {
        return new WorkerPlan(
                FORMAT_VERSION,
                base.model(),
                base.revision(),
                base.folder(),
                dataset.toString(),
                checkpoints.toString(),
                null,
                settings,
                null,
                start == null ? null : start.toString());
    }

    /** @param miniature as {@link WorkerCommands#writeMiniature} left it */
    public static WorkerPlan rehearsing(BaseModel base, Path miniature, Path checkpoints, TrainingSettings settings) {
        return new WorkerPlan(
                FORMAT_VERSION,
                base.model(),
                base.revision(),
                base.folder(),
                miniature.resolve("dataset").toString(),
                checkpoints.toString(),
                null,
                settings.supervised(),
                miniature.toString(),
                null);
    }

    public WorkerPlan resumingFrom(Path checkpoint) {
        return new WorkerPlan(
                formatVersion,
                model,
                revision,
                modelFolder,
                datasetFolder,
                checkpointFolder,
                checkpoint.toString(),
                settings,
                miniatureFolder,
                startFolder);
    }
}
