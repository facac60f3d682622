package dev.tadka.console.run;

import dev.tadka.contract.artifacts.ArtifactId;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.ids.AdapterId;
import dev.tadka.contract.ids.CorpusId;
import dev.tadka.contract.ids.DatasetId;
import dev.tadka.contract.ids.ReportId;
import dev.tadka.contract.ids.WeightsId;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What a run has in hand so far: what its stages have made, and what it started from.
 *
 * @param tuned an adapter, or the weights of a full fine-tune
 */
record RunArtifacts(
        @Nullable CorpusId corpus,
        @Nullable DatasetId dataset,
        @Nullable ArtifactId tuned,
        @Nullable ReportId report) {

    static RunArtifacts of(Map<Stage, String> ids, ArtifactKind tunedKind) {
        return new RunArtifacts(
                Optional.ofNullable(ids.get(Stage.INGEST)).map(CorpusId::new).orElse(null),
                Optional.ofNullable(ids.get(Stage.GENERATE)).map(DatasetId::new).orElse(null),
                Optional.ofNullable(ids.get(Stage.TRAIN))
                        .<ArtifactId>map(id -> tunedKind == ArtifactKind.MODEL ? new WeightsId(id) : new AdapterId(id))
                        .orElse(null),
                Optional.ofNullable(ids.get(Stage.EVALUATE)).map(ReportId::new).orElse(null));
    }
}
