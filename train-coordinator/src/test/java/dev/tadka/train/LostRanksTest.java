package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.testkit.Api;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** A sharded full fine-tune on two real ranks. The faults share one run, since each start of torchrun takes seconds. */
@Tag("long")
class LostRanksTest {

    private final Rig rig = Rig.shared();
    private final Api api = Rig.sharedApi();

    @Test
    void survivesAKillInASaveAStoppedRankAFlippedByteAndACancel() throws IOException {
        rig.plant("kill", "save", 4, 1);
        Rig.Fault stopped = rig.plant("stop", "step", 7, 1);
        Rig.Fault held = rig.plant("hold", "step", 10, 0);
        Training onTwo = Training.start(api, request(2));

        stopped.awaitStrike();
        Path sixth = onTwo.awaitCheckpoint(6);
        flipAByte(sixth.resolve("__1_0.distcp"));
        held.awaitStrike();
        onTwo.awaitCheckpoint(8);
        await().atMost(Rig.PATIENCE).until(() -> onTwo.steps().contains(9));
        onTwo.cancel();

        assertThat(onTwo.messages())
                .containsSubsequence(
                        "Rank 1 was ended by signal 9. Restart 1 of 3",
                        "Resuming from the checkpoint of step 2",
                        "The ranks made no progress for 20 s. Restart 2 of 3",
                        "A checkpoint is damaged and will not be used: __1_0.distcp does not match its hash. It is now "
                                + sixth.resolveSibling("damaged-step-00000006"),
                        "Resuming from the checkpoint of step 4");
        assertThat(onTwo.events("restart")).hasSize(2);
        // Rank 1 stops after the last exchange of step 7, so rank 0 still finishes that step.
        assertThat(onTwo.steps()).containsExactly(1, 2, 3, 3, 4, 5, 6, 7, 5, 6, 7, 8, 9);
        assertThat(onTwo.lossOfEachStep()).hasSize(9);
        assertThat(onTwo.checkpointSteps()).containsExactly(8, 6);
        rig.assertNothingIsLeftRunning();

        Training onOne = Training.start(api, request(1));
        JsonNode result = onOne.awaitResult();

        assertThat(onOne.steps()).containsExactly(9, 10, 11, 12);
        assertThat(onOne.lossOfEachStep().get(9))
                .isCloseTo(onTwo.lossOfEachStep().get(9), within(1e-5));
        assertThat(result.path("heldOutLossBefore"))
                .isEqualTo(onTwo.events("validation").getFirst().path("heldOutLoss"));
        assertThat(Rig.namesIn(rig.artifacts
                        .require(ArtifactKind.MODEL, result.path("id").asString())
                        .folder()))
                .contains("README.md", "config.json", "model.safetensors", "tokenizer.json");
        rig.assertNothingIsLeftRunning();
    }

    private Object request(int ranks) {
        return rig.request(
                "qwen3",
                Map.of(
                        "method",
                        "full",
                        "ranks",
                        ranks,
                        "steps",
                        12,
                        "batchSize",
                        4,
                        "learningRate",
                        0.003,
                        "checkpoints",
                        Map.of("everySteps", 2, "asynchronous", false),
                        "recovery",
                        Map.of("stallSeconds", 20)));
    }

    private static void flipAByte(Path file) throws IOException {
        byte[] content = Files.readAllBytes(file);
        content[content.length / 2] ^= 1;
        Files.write(file, content);
    }
}
