package dev.tadka.gen.imports;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.testkit.TestTools;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The Hub's real client, kept offline on a cache that the test lays out. */
class HubDatasetsTest {

    private static final String COMMIT = "0123456789abcdef0123456789abcdef01234567";

    @TempDir
    Path cache;

    @Test
    void findsASnapshotByItsBranchAndNamesADatasetThatCannotBeHad() throws Exception {
        Path repository = cache.resolve("datasets--cook--rows");
        Path snapshot = Files.createDirectories(repository.resolve("snapshots/" + COMMIT));
        Files.writeString(snapshot.resolve("train.jsonl"), "{}\n");
        Files.writeString(Files.createDirectories(repository.resolve("refs")).resolve("main"), COMMIT);
        var hub = new HubDatasets(
                TestTools.get("TADKA_PYTHON"), Map.of("HF_HUB_CACHE", cache.toString(), "HF_HUB_OFFLINE", "1"));

        assertThat(hub.download("cook/rows", null)).isEqualTo(snapshot);
        assertThatThrownBy(() -> hub.download("cook/absent", null))
                .isInstanceOf(JobFailed.class)
                .hasMessageStartingWith("Cannot get the dataset cook/absent from the Hub");
    }
}
