package dev.tadka.contract.gen;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.ids.DatasetId;
import java.time.Instant;
import java.util.List;

/** @param parents the corpus, and then any feedback */
public record DatasetView(
        DatasetId id, Instant createdAt, List<String> parents, String headline, DatasetSummary summary) {
    public static DatasetView of(Artifact artifact) {
        DatasetSummary summary = artifact.summary(DatasetSummary.class);
        return new DatasetView(
                new DatasetId(artifact.id()),
                artifact.createdAt(),
                artifact.manifest().parents(),
                summary.headline(),
                summary);
    }
}
