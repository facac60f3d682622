package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gen.DatasetParameters;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.contract.train.TrainingSummary;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.train.worker.BaseModel;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who is taught what, and how: a request with its dataset found and its student pinned to a revision. */
record ResolvedTraining(Artifact dataset, BaseModel base, TrainingSettings settings) {

    private static final int STAGE_VERSION = 1;

    ArtifactKind artifactKind() {
        return settings.method().artifactKind();
    }

    InputKey key() {
        return InputKey.of("train", STAGE_VERSION)
                .with("dataset", dataset.id())
                .with("model", base.model())
                .with("revision", base.revision())
                .with("settings", settings.thatShapeTheResult());
    }

    /** The tuned model must always be asked the way that its dataset asks. */
    @Nullable
    Integer promptVersion() {
        return dataset.parameters(DatasetParameters.class).promptVersion();
    }

    Provenance provenance(TrainingSummary outcome) {
        var parameters =
                new TunedParameters(base.model(), base.revision(), promptVersion(), settings.thatShapeTheResult());
        return new Provenance(key(), List.of(dataset.id()), parameters, outcome);
    }
}
