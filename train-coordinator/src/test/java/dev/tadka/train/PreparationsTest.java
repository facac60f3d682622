package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

class PreparationsTest {

    private final Rig rig = Rig.shared();
    private final Api api = Rig.sharedApi();

    @Test
    @Tag("long")
    void aRehearsalSavesAndRestoresInTheRealFolderAndLeavesNothingThere() throws IOException {
        Path checkpoints = rig.home.resolve("rehearsed");
        Map<String, Object> request = new HashMap<>(rig.request(
                "qwen3", Map.of("method", "full", "checkpoints", Map.of("folder", checkpoints.toString()))));
        request.remove("datasetId");

        JsonNode rehearsal = api.awaitResult(api.post("/api/v1/trainings/rehearsals", request));

        assertThat(rehearsal.findValuesAsString("subject")).containsExactly("memory", "download", "checkpoints");
        assertThat(rehearsal.findValuesAsString("detail").getLast()).startsWith("Saved and restored in " + checkpoints);
        assertThat(checkpoints).isEmptyDirectory();
        rig.assertNothingIsLeftRunning();
    }

    @Test
    void aCheckNamesAFolderThatCannotBeHadAndAClusterWithNoVolume() {
        String underAFile = rig.home.resolve("python/checkpoints").toString();
        String unmounted = rig.home.resolve("lustre/tadka/checkpoints").toString();

        assertThat(check(Map.of("checkpoints", Map.of("folder", underAFile))).problem(400))
                .startsWith("checkpoints.folder: cannot be made");
        assertThat(check(Map.of("hosts", List.of("a"), "checkpoints", Map.of("folder", unmounted)))
                        .problem(400))
                .contains("Mount or make it on every node");
        assertThat(check(Map.of("image", "worker", "kubernetes", Map.of())).problem(400))
                .contains("kubernetes.volumeClaim");
        check(Map.of("checkpoints", Map.of("folder", unmounted))).expect(200);
    }

    private Reply check(Map<String, ?> settings) {
        return api.post("/api/v1/trainings/check", settings);
    }
}
