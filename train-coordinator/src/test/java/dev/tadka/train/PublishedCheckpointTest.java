package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;

/** Which checkpoint becomes the adapter. */
@Tag("long")
class PublishedCheckpointTest {

    private final Rig rig = Rig.shared();
    private final Api api = Rig.sharedApi();

    @Test
    void keepBestPublishesTheLowestHeldOutLossOfARunThatGotWorse() {
        Map<String, Object> settings = new HashMap<>(Map.of("steps", 6, "learningRate", 1, "warmupFraction", 1));
        Training.start(api, rig.request("llama", settings)).awaitResult();
        settings.put("checkpoints", Map.of("everySteps", 1, "keep", 1, "keepBest", true));
        Training training = Training.start(api, rig.request("llama", settings));
        JsonNode result = training.awaitResult();

        JsonNode best = training.events("validation").stream()
                .skip(1)
                .min(Comparator.comparingDouble(each -> each.path("heldOutLoss").asDouble()))
                .orElseThrow();
        assertThat(result.path("steps").asInt())
                .isEqualTo(best.path("step").asInt())
                .isLessThan(6);
        assertThat(result.path("heldOutLossAfter")).isEqualTo(best.path("heldOutLoss"));
    }

    @Test
    void aMovedStudentFindsItsCheckpointsAndADamagedLastOneIsTrainedAgain() throws IOException {
        Map<String, Object> settings = Map.of(
                "steps",
                4,
                "seed",
                5,
                "stagingFolder",
                rig.home.resolve("nvme").toString(),
                "checkpoints",
                Map.of("everySteps", 2, "localTier", true));
        Training first = Training.start(api, rig.request("llama", settings));
        JsonNode before = first.awaitResult();
        Path shard = first.awaitCheckpoint(4).resolve("__0_0.distcp");
        Files.write(shard, new byte[(int) Files.size(shard)]);
        FileSystemUtils.copyRecursively(rig.home.resolve("llama"), rig.home.resolve("moved"));

        Training second = Training.start(api, rig.request("moved", settings));
        JsonNode after = second.awaitResult();

        assertThat(second.events("damagedCheckpoint")).hasSize(1);
        assertThat(second.steps()).containsExactly(3, 4);
        assertThat(after.path("heldOutLossAfter")).isEqualTo(before.path("heldOutLossAfter"));
        assertThat(after.path("restarts").asInt()).isZero();
    }
}
