package dev.tadka.platform.artifacts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.contract.artifacts.Artifact;
import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.contract.artifacts.InputKey;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArtifactStoreTest {

    private static final InputKey KEY = InputKey.of("soup", 1).with("salt", 2);

    @TempDir
    Path root;

    @Test
    void theNameFollowsTheContent() throws IOException {
        Artifact dal = publish("dal");

        assertThat(dal.id())
                .isEqualTo(Sha256.of(dal.file("manifest.json")))
                .isEqualTo(publish("dal").id());
        assertThat(publish("rice").id()).isNotEqualTo(dal.id());
        assertThat(store().list(ArtifactKind.CORPUS)).hasSize(2);
        assertThat(root.resolve("drafts")).isEmptyDirectory();
    }

    @Test
    void racingWritersOfOneContentAgree() {
        assertThat(IntStream.range(0, 16)
                        .parallel()
                        .mapToObj(_ -> publish("dal").id())
                        .distinct())
                .hasSize(1);
    }

    @Test
    void aFinishedStageIsFoundByItsInputsAlone() {
        String id = publish("dal").id();

        assertThat(store().findByInputKey(
                                ArtifactKind.CORPUS, InputKey.of("soup", 1).with("salt", 2))
                        .map(Artifact::id))
                .contains(id);
        assertThat(store().findByInputKey(
                                ArtifactKind.CORPUS, InputKey.of("soup", 1).with("salt", 3)))
                .isEmpty();
        assertThat(store().findByInputKey(
                                ArtifactKind.CORPUS, InputKey.of("soup", 2).with("salt", 2)))
                .isEmpty();
    }

    @Property(seed = "7", tries = 100)
    void anInputKeyIgnoresTheOrderOfSettings(@ForAll Map<String, Integer> settings) {
        TreeMap<String, Integer> forwards = new TreeMap<>(settings);

        assertThat(KEY.with("settings", forwards).hex())
                .isEqualTo(KEY.with("settings", forwards.descendingMap()).hex());
    }

    @Test
    void damageIsNoticed() throws IOException {
        Artifact artifact = publish("dal");
        assertThat(artifact.damagedFiles()).isEmpty();

        DurableFiles.replace(artifact.file("nested/recipes.txt"), "dam");
        assertThat(artifact.damagedFiles()).containsExactly("nested/recipes.txt");

        DurableFiles.replace(artifact.file("manifest.json"), "{}");
        assertThatThrownBy(() -> store().find(ArtifactKind.CORPUS, artifact.id()))
                .isInstanceOf(ArtifactUnavailable.class)
                .hasMessageContaining("damaged");
    }

    @Test
    void anIdCannotLeaveItsKindsFolder() {
        assertThat(store().find(
                                ArtifactKind.DATASET,
                                "../corpus/" + publish("dal").id()))
                .isEmpty();
    }

    @Test
    void onlyOldDraftsAreSweptAway() throws IOException {
        Path draft = store().draft(ArtifactKind.CORPUS).folder();
        Path notOurs = Files.writeString(root.resolve("drafts/my cookbook.md"), "chapter one");

        store().removeAbandonedDrafts(Instant.now());
        assertThat(draft).exists();
        store().removeAbandonedDrafts(Instant.now().plus(Duration.ofDays(2)));
        assertThat(draft).doesNotExist();
        assertThat(notOurs).exists();
    }

    @Test
    void whatIsPublishedAgainOrReusedCountsAsTouchedAndKeepsItsAge() throws IOException {
        Artifact dal = publish("dal");
        FileTime longAgo = FileTime.from(Instant.now().minus(Duration.ofDays(50)));
        Instant yesterday = Instant.now().minus(Duration.ofDays(1));

        Files.setLastModifiedTime(dal.folder(), longAgo);
        assertThat(publish("dal").createdAt()).isEqualTo(dal.createdAt());
        assertThat(Files.getLastModifiedTime(dal.folder()).toInstant()).isAfter(yesterday);

        Files.setLastModifiedTime(dal.folder(), longAgo);
        assertThat(store().findByInputKey(ArtifactKind.CORPUS, KEY)).isPresent();
        assertThat(Files.getLastModifiedTime(dal.folder()).toInstant()).isAfter(yesterday);
    }

    private Artifact publish(String content) {
        try (ArtifactDraft draft = store().draft(ArtifactKind.CORPUS)) {
            Files.writeString(Files.createDirectory(draft.file("nested")).resolve("recipes.txt"), content);
            return draft.publish(new Provenance(KEY, List.of(), Map.of("salt", 2), Map.of()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private ArtifactStore store() {
        return new ArtifactStore(root);
    }
}
