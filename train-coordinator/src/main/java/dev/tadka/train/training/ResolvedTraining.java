package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.gen.DatasetParameters;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.contract.train.TrainingSummary;
import dev.tadka.contract.train.TunedParameters;
import dev.tadka.train.checkpoint.Checkpoint;
import dev.tadka.train.checkpoint.CheckpointFolder;
import dev.tadka.train.checkpoint.SaveReport;
import dev.tadka.train.worker.BaseModel;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who is taught what, and how: a request with its dataset found and its student pinned to a revision. */
record ResolvedTraining(
        Artifact dataset,
        BaseModel base,
        TrainingSettings settings,
        @Nullable Artifact start) {
    private static final int STAGE_VERSION = 1;

    /** @throws JobFailed if what it starts from is of another student */
    static ResolvedTraining of(TrainingRequest request, BaseModel base, ArtifactStore artifacts) {
        TrainingSettings given = request.settings();
        Artifact start = TrainingInputs.start(request, artifacts).orElse(null);
        if (start != null) {
            String itsBase = start.parameters(TunedParameters.class).baseModel();
            if (itsBase != null && !itsBase.equals(base.model())) {
                throw new JobFailed("settings.startFrom was tuned from %s, and the student is %s."
                        .formatted(itsBase, base.model()));
            }
        }
        return new ResolvedTraining(
                artifacts.require(request.datasetId()),
                base,
                start == null || given.preference() == null ? given : given.preferringFrom(start.id()),
                start);
    }

    ResolvedTraining on(Artifact otherDataset) {
        return new ResolvedTraining(otherDataset, base, settings, start);
    }

    ArtifactKind artifactKind() {
        return settings.method().artifactKind();
    }

    InputKey key() {
        return withChoiceOfBest(keyOf(base.model(), base.revision()));
    }

    /** A student in a folder is known by its contents, so a training goes on after that folder has moved. */
    CheckpointFolder checkpointFolderIn(Path root) throws IOException {
        // Checkpoints of format 1 are under the student's name, whether or not the best was kept.
        InputKey named = keyOf(base.model(), base.revision());
        var byName = new CheckpointFolder(folderIn(root, named));
        if (byName.committed().stream().map(Checkpoint::receipt).anyMatch(this::canGoOnFrom)) {
            return byName;
        }
        InputKey key = base.contents() == null ? named : keyOf("folder", base.contents());
        return new CheckpointFolder(folderIn(root, withChoiceOfBest(key)));
    }

    private boolean canGoOnFrom(SaveReport save) {
        return !settings.checkpoints().keepBest() || (save.heldOutLoss() != null && !save.isOfLastStep());
    }

    /** Which checkpoint is the best depends on the steps that were saved. */
    private InputKey withChoiceOfBest(InputKey key) {
        return settings.checkpoints().keepBest()
                ? key.with("bestOfEvery", settings.checkpoints().everySteps())
                : key;
    }

    private static Path folderIn(Path root, InputKey key) {
        return root.resolve(key.hex().substring(0, 24));
    }

    private InputKey keyOf(String model, String revision) {
        return InputKey.of("train", STAGE_VERSION)
                .with("dataset", dataset.id())
                .with("model", model)
                .with("revision", revision)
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
        // Its own dataset comes first. The others are all that it was ever taught from, which no test may hold.
        Stream<String> earlier = Stream.ofNullable(start)
                .flatMap(tuned -> Stream.concat(Stream.of(tuned.id()), tuned.manifest().parents().stream()));
        return new Provenance(
                key(),
                Stream.concat(Stream.of(dataset.id()), earlier).distinct().toList(),
                parameters,
                outcome);
    }
}
