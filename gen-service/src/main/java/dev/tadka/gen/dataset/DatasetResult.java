package dev.tadka.gen.dataset;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.gen.teachers.EndpointReport;
import java.util.List;

/**
 * @param id the artifact
 * @param reused whether the dataset was already made
 */
record DatasetResult(String id, boolean reused, String headline, Summary summary, List<EndpointReport> teachers) {
    static DatasetResult reused(Artifact dataset) {
        return of(dataset, true, List.of());
    }

    static DatasetResult made(Artifact dataset, List<EndpointReport> teachers) {
        return of(dataset, false, teachers);
    }

    private static DatasetResult of(Artifact dataset, boolean reused, List<EndpointReport> teachers) {
        Summary summary = dataset.summary(Summary.class);
        return new DatasetResult(dataset.id(), reused, summary.headline(), summary, teachers);
    }
}
