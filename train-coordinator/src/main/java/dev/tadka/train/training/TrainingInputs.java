package dev.tadka.train.training;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.train.TrainingRequest;
import dev.tadka.contract.train.TrainingSettings;
import dev.tadka.cookbook.PreferencePair;
import dev.tadka.platform.web.Problems;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What a training reads besides its student. */
final class TrainingInputs {
    private static final List<String> ROWS = List.of("train.jsonl", "validation.jsonl");
    private static final List<String> PAIRS = List.of(PreferencePair.TRAIN_FILE, PreferencePair.VALIDATION_FILE);

    private TrainingInputs() {}

    /** Refuses, by field, a request whose inputs are not there. */
    static Artifact requireDataset(TrainingRequest request, ArtifactStore artifacts) {
        Artifact dataset = artifacts.require(request.datasetId(), "datasetId");
        boolean starts = start(request, artifacts).isPresent();
        if (request.settings().preference() == null) {
            return dataset;
        }
        if (!starts) {
            throw Problems.badField(
                    "settings.startFrom", "must name the tuned model that preference tuning goes on from");
        }
        if (!dataset.hashes().keySet().containsAll(PAIRS)) {
            throw Problems.badField(
                    "settings.preference",
                    "needs pairs to train on and to hold out, and the dataset lacks them. Generate it with more rows and pairs");
        }
        return dataset;
    }

    static Optional<Artifact> start(TrainingRequest request, ArtifactStore artifacts) {
        TrainingSettings settings = request.settings();
        return Optional.ofNullable(settings.startFrom())
                .map(id -> artifacts.require(settings.method().artifactKind(), id, "settings.startFrom"));
    }

    /** The dataset, and then the others from which this training would read the very same bytes. */
    static List<Artifact> alike(Artifact dataset, TrainingSettings settings, ArtifactStore artifacts) {
        List<String> files = settings.preference() == null ? ROWS : PAIRS;
        Function<Artifact, List<String>> read = each ->
                files.stream().map(file -> each.hashes().getOrDefault(file, "")).toList();
        List<String> own = read.apply(dataset);
        return Stream.concat(
                        Stream.of(dataset),
                        artifacts.list(ArtifactKind.DATASET).stream()
                                .filter(other -> !other.id().equals(dataset.id())
                                        && read.apply(other).equals(own)))
                .toList();
    }
}
