package dev.tadka.train;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.testkit.Api;
import dev.tadka.testkit.TestPorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("long")
class TrackedTrainingTest {
    private final Rig rig = Rig.shared();
    private final Api api = Rig.sharedApi();

    @Test
    void aSecondJobGoesOnWithTheLogAndAServerThatIsDownCostsOneMessage(@TempDir Path logs) throws IOException {
        Map<String, Object> settings = new HashMap<>(Map.of(
                "steps",
                4,
                "seed",
                41,
                "recovery",
                Map.of("restarts", 0),
                "checkpoints",
                Map.of("everySteps", 2, "asynchronous", false)));
        String down = "http://127.0.0.1:" + TestPorts.free();
        settings.put("tracking", Map.of("tensorboard", logs.toString(), "mlflow", Map.of("url", down)));
        rig.plant("kill", "step", 4, 0);

        Training.start(api, rig.request("llama", settings)).awaitError();
        Training resumed = Training.start(api, rig.request("llama", settings));
        String adapter = resumed.awaitResult().path("id").asString();

        assertThat(Rig.namesIn(logs)).hasSize(1);
        Path log = logs.resolve(Rig.namesIn(logs).getFirst());
        assertThat(resumed.messages())
                .contains("This training is logged as " + log.getFileName())
                .filteredOn(message -> message.contains(down))
                .hasSize(1);
        String second = Files.readString(log.resolve(Rig.namesIn(log).get(1)), ISO_8859_1);
        assertThat(second).contains("seed: 41", "loss/held_out", "speed/tokens_per_second");
        assertThat(second.splitWithDelimiters("loss/train", -1))
                .filteredOn("loss/train"::equals)
                .hasSameSizeAs(resumed.steps());

        settings.remove("tracking");
        assertThat(api.post("/api/v1/trainings/lookup", rig.request("llama", settings))
                        .expect(200)
                        .path("id")
                        .asString())
                .isEqualTo(adapter);
    }
}
