package dev.tadka.train;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.Api;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Faults that end a job. Each job here carries on from the checkpoint that the one before left. */
@Tag("long")
@EnabledOnOs(value = OS.LINUX, disabledReason = "needs /dev/full")
class FailedTrainingsTest {

    private final Rig rig = Rig.shared();
    private final Api api = Rig.sharedApi();

    @Test
    void aFailureNamesItsCauseAndLeavesOnlyTheCommittedCheckpoint() throws IOException {
        rig.plant("fillDisk", "save", 4, 0);
        assertThat(failure(3)).startsWith("Rank 0 could not write a checkpoint").endsWith("No space left on device.");

        rig.plant("poison", "step", 3, 0);
        assertThat(failure(3)).startsWith("The loss is not finite (nan) at step 4.");

        rig.plant("killTorchrun", "step", 3, 0);
        assertThat(failure(0)).contains("ended with code 137", "No restart is left of the 0");
    }

    private String failure(int restartsAllowed) throws IOException {
        Training training = Training.start(
                api,
                rig.request(
                        "qwen3",
                        Map.of(
                                "steps", 6,
                                "checkpoints",
                                        Map.of("everySteps", 2, "keep", 1, "asynchronous", true, "writerThreads", 2),
                                "recovery", Map.of("restarts", restartsAllowed))));
        String error = training.awaitError();

        assertThat(training.events("restart")).isEmpty();
        assertThat(training.checkpointSteps()).containsExactly(2);
        assertThat(Rig.namesIn(training.awaitCheckpoint(2).getParent()))
                .containsExactly("choices.json", "step-00000002");
        rig.assertNothingIsLeftRunning();
        return error;
    }
}
