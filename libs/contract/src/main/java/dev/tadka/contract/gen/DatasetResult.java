package dev.tadka.contract.gen;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.jobs.StageResult;
import java.util.List;

/**
 * @param id the artifact
 * @param reused whether the dataset was already made
 */
public record DatasetResult(
        DatasetId id, boolean reused, String headline, DatasetSummary summary, List<EndpointReport> teachers)
        implements StageResult {
    public static DatasetResult reused(Artifact dataset) {
        return of(dataset, true, List.of());
    }

    public static DatasetResult made(Artifact dataset, List<EndpointReport> teachers) {
        return of(dataset, false, teachers);
    }

    private static DatasetResult of(Artifact dataset, boolean reused, List<EndpointReport> teachers) {
        DatasetSummary summary = dataset.summary(DatasetSummary.class);
        return new DatasetResult(new DatasetId(dataset.id()), reused, summary.headline(), summary, teachers);
    }
}
