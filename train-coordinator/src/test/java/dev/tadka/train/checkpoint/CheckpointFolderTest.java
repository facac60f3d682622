package dev.tadka.train.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckpointFolderTest implements CheckpointFolder.Witness {

    private static final String SHARD = "__0_0.distcp";

    private final List<String> damages = new ArrayList<>();
    private CheckpointFolder checkpoints;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        checkpoints = new CheckpointFolder(folder);
    }

    @Test
    void theBestIsTheSoundOneWithTheLowestLoss() throws IOException {
        Double[] losses = {3.0, 1.0, null, 2.0, 2.5};
        for (int step = 1; step <= losses.length; step++) {
            committed(step, losses[step - 1]);
        }
        assertThat(checkpoints.bestSound(this)).map(Checkpoint::step).contains(2);

        Files.writeString(checkpoints.path().resolve("step-00000002/damage.txt"), "a block differs");
        assertThat(checkpoints.bestSound(this)).map(Checkpoint::step).contains(4);
        assertThat(damages).containsExactly("a block differs");
    }

    @ParameterizedTest
    @CsvSource({"weigh, __0_0.distcp has 5 bytes of 7", "weightz, __0_0.distcp does not match its hash"})
    void aBadShardIsSetAsideWithItsDamageNamed(String content, String damage) throws IOException {
        committed(1, 2.0);
        Files.writeString(committed(2, 1.0).resolve(SHARD), content);

        assertThat(checkpoints.newestSound(this)).map(Checkpoint::step).contains(1);
        assertThat(damages).containsExactly(damage);
        assertThat(checkpoints.path().toFile().list())
                .containsExactlyInAnyOrder("step-00000001", "damaged-step-00000002");
    }

    @Test
    void anUnfinishedSaveIsNoCheckpointAndGoesWithTheRetiredOnes() throws IOException {
        Files.delete(committed(1, null).resolve(CommitMarker.FILE_NAME));
        Files.move(committed(2, null), checkpoints.path().resolve("retired"));
        Files.createDirectory(checkpoints.path().resolve("deleting-step-00000000"));
        Files.createDirectory(checkpoints.path().resolve("step-notes"));
        assertThat(checkpoints.committed()).isEmpty();

        checkpoints.settle();
        assertThat(checkpoints.path().toFile().list()).containsExactly("step-notes");
    }

    @ParameterizedTest
    @CsvSource({
        "__0_0.distcp, weights, weightz",
        "written.json, '\"step\":2', '\"step\":3'",
        "committed.json, '\"totalSteps\":9', '\"totalSteps\":2'",
        "committed.json, '}', ''",
        "committed.json, receipt, recipe"
    })
    void damageAfterTheCommitFallsBackToTheOneBefore(String file, String sound, String damaged) throws IOException {
        committed(1, 2.0);
        Path victim = committed(2, 1.0).resolve(file);
        Files.writeString(victim, Files.readString(victim).replace(sound, damaged));

        assertThat(checkpoints.newestSound(this)).map(Checkpoint::step).contains(1);
        assertThat(damages).hasSize(1);
        assertThat(checkpoints.path().resolve("damaged-step-00000002").resolve(SHARD))
                .exists();
    }

    @Test
    void aMissingShardInTheOnlyCheckpointLeavesNoneToResume() throws IOException {
        Path only = committed(1, 2.0);
        Files.delete(only.resolve(SHARD));

        assertThat(checkpoints.newestSound(this)).isEmpty();
        assertThat(damages).containsExactly("__0_0.distcp is missing");
    }

    @Override
    public void setAside(Path folder, String damage) {
        damages.add(damage);
    }

    private Path committed(int step, Double heldOutLoss) throws IOException {
        Path folder = Files.createDirectory(checkpoints.path().resolve("step-%08d".formatted(step)));
        Files.writeString(folder.resolve(SHARD), "weights");
        SaveReport receipt = new SaveReport(
                1, step, 9, 1, heldOutLoss, 4.0, 0.1, List.of(new SaveReport.Entry(SHARD, 7, Sha256.of("weights"))));
        StoredJson.MAPPER.writeValue(folder.resolve(SaveReport.FILE_NAME), receipt);
        StoredJson.MAPPER.writeValue(
                folder.resolve(CommitMarker.FILE_NAME), new CommitMarker(1, Instant.EPOCH, receipt));
        return folder;
    }
}
