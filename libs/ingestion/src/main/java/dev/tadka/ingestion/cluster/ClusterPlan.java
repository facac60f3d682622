package dev.tadka.ingestion.cluster;

import dev.tadka.ingestion.passes.RecipeCollection;
import dev.tadka.ingestion.read.ReadLimits;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One ingest, as the Spark job is given it. Every machine of the cluster must see these paths as they are.
 *
 * @param lexicon a folder of the user's lexicon files
 * @param work where the job may write, and where it leaves {@link #corpus()}
 */
public record ClusterPlan(
        List<Input> inputs, ReadLimits limits, String lexicon, String lexiconHash, double similarity, String work) {
    /** A file or a folder. */
    public record Input(
            String path, @Nullable String license, @Nullable String attribution) {
        public static List<Input> of(List<RecipeCollection> collections) {
            return collections.stream()
                    .map(each -> new Input(each.path().toAbsolutePath().toString(), each.license(), each.attribution()))
                    .toList();
        }
    }

    public Path corpus() {
        return Path.of(work, "corpus");
    }
}
