package dev.tadka.spark;

import dev.tadka.cookbook.JsonLines;
import dev.tadka.diet.lexicon.Lexicon;
import dev.tadka.ingestion.cluster.ClusterPlan;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The plan as it travels to the workers, with what each of them makes of it once. */
final class PlanInTransit implements Serializable {
    private static final long serialVersionUID = 1;
    private static final Map<String, Lexicon> LEXICONS = new ConcurrentHashMap<>();

    private final byte[] json;

    PlanInTransit(byte[] json) {
        this.json = json.clone();
    }

    ClusterPlan plan() {
        return JsonLines.decode(json, ClusterPlan.class);
    }

    Lexicon lexicon() {
        ClusterPlan plan = plan();
        Lexicon lexicon = LEXICONS.computeIfAbsent(plan.lexicon(), folder -> Lexicon.withUserFiles(Path.of(folder)));
        if (!lexicon.hash().equals(plan.lexiconHash())) {
            throw new IllegalStateException("The lexicon was changed as the job began. Run it again.");
        }
        return lexicon;
    }

    /** Each try of a task writes into a folder of its own, and only those that Spark hears of are ever read. */
    Path newFolder() throws IOException {
        Path work = Path.of(plan().work());
        if (!Files.isWritable(work)) {
            throw new IOException("A worker cannot write to " + work
                    + ". Mount the artifact root at that path on every worker, and run them as its owner.");
        }
        return Files.createTempDirectory(work, "task");
    }
}
