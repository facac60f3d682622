package dev.tadka.train.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CheckpointFolderTest implements CheckpointFolder.Witness {

    private static final String SHARD = "__0_0.distcp";
    private static final Retention ONLY_THE_LAST = new Retention(1, false);

    private final List<String> damages = new ArrayList<>();
    private final List<Integer> commits = new ArrayList<>();
    private CheckpointFolder checkpoints;

    @BeforeEach
    void makeFolder(@TempDir Path folder) {
        checkpoints = new CheckpointFolder(folder, Clock.systemUTC());
    }

    @Test
    void keepsTheLastAndTheBest() throws IOException {
        Double[] losses = {3.0, 1.0, null, 2.0, 2.5};
        for (int step = 1; step <= losses.length; step++) {
            written(step, losses[step - 1]);
        }
        checkpoints.commitWritten(new Retention(2, true), this);

        assertThat(commits).containsExactly(1, 2, 3, 4, 5);
        assertThat(checkpoints.committed()).extracting(Checkpoint::step).containsExactly(2, 4, 5);
        assertThat(checkpoints.path().toFile().list()).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({"weigh, __0_0.distcp has 5 bytes of 7", "weightz, __0_0.distcp does not match its hash"})
    void aBadSaveIsNotCommittedAndDoesNotDisplaceTheOnlyGoodOne(String content, String damage) throws IOException {
        written(1, 2.0);
        Files.writeString(written(2, 1.0).resolve(SHARD), content);
        checkpoints.commitWritten(ONLY_THE_LAST, this);

        assertThat(damages).containsExactly(damage);
        assertThat(checkpoints.path().toFile().list())
                .containsExactlyInAnyOrder("step-00000001", "damaged-step-00000002");
    }

    @Test
    void anUnfinishedSaveIsLeftAloneUntilTheRanksAreGone() throws IOException {
        Path unfinished = written(1, null);
        Files.delete(unfinished.resolve(SaveReport.FILE_NAME));
        Files.createDirectory(checkpoints.path().resolve("deleting-step-00000000"));
        Files.createDirectory(checkpoints.path().resolve("step-notes"));

        checkpoints.commitWritten(ONLY_THE_LAST, this);
        assertThat(unfinished).exists();
        assertThat(checkpoints.committed()).isEmpty();

        checkpoints.settle(ONLY_THE_LAST, this);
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
        written(1, 2.0);
        Path victim = written(2, 1.0).resolve(file);
        checkpoints.settle(new Retention(2, false), this);
        Files.writeString(victim, Files.readString(victim).replace(sound, damaged));

        assertThat(checkpoints.newestSound(this)).map(Checkpoint::step).contains(1);
        assertThat(damages).hasSize(1);
        assertThat(checkpoints.path().resolve("damaged-step-00000002").resolve(SHARD))
                .exists();
    }

    @Test
    void aMissingShardInTheOnlyCheckpointLeavesNoneToResume() throws IOException {
        Path only = written(1, 2.0);
        checkpoints.settle(ONLY_THE_LAST, this);
        Files.delete(only.resolve(SHARD));

        assertThat(checkpoints.newestSound(this)).isEmpty();
        assertThat(damages).containsExactly("__0_0.distcp is missing");
    }

    @Override
    public void committed(Checkpoint checkpoint) {
        commits.add(checkpoint.step());
    }

    @Override
    public void setAside(Path folder, String damage) {
        damages.add(damage);
    }

    private Path written(int step, Double heldOutLoss) throws IOException {
        Path folder = Files.createDirectory(checkpoints.path().resolve("step-%08d".formatted(step)));
        Files.writeString(folder.resolve(SHARD), "weights");
        SaveReport receipt = new SaveReport(
                1, step, 9, 1, heldOutLoss, 4.0, 0.1, List.of(new SaveReport.Entry(SHARD, 7, Sha256.of("weights"))));
        StoredJson.MAPPER.writeValue(folder.resolve(SaveReport.FILE_NAME), receipt);
        return folder;
    }
}
