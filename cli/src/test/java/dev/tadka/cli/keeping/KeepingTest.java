package dev.tadka.cli.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.testkit.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class KeepingTest {

    @TempDir
    Path scratch;

    private Path home;
    private ArtifactRoot root;
    private Records records;
    private Backup backup;

    @BeforeEach
    void anInstall() throws Exception {
        home = Files.createDirectories(scratch.resolve("a home"));
        Files.writeString(home.resolve("token"), "the token");
        Files.writeString(home.resolve("database-password"), "stays here");
        root = new ArtifactRoot(home.resolve("artifacts"));
        backup = new Backup(scratch.resolve("backup"));
        records = emptyDatabase();
        records.query("""
                CREATE SCHEMA gen;
                CREATE TABLE gen.platform_schema_history (version text);
                CREATE TABLE gen.job (id uuid, result text, cancel_requested boolean, finished_at timestamptz);
                CREATE TABLE gen.route (adapter text);
                CREATE TABLE public.someone_elses (secret text)""");
    }

    @Test
    void aRestoreGivesBackRowsArtifactsAndSettings() throws Exception {
        String corpus = artifact("corpus", "crème");
        job("crème " + corpus, 2);
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), 'under way', false, null)");
        backup.take(home, root, records);

        Path other = scratch.resolve("other");
        Records restored = emptyDatabase();
        backup.restore(other, new ArtifactRoot(other.resolve("artifacts")), restored);

        assertThat(restored.query("SELECT result, cancel_requested FROM gen.job"))
                .containsExactlyInAnyOrder("crème " + corpus + "|f", "under way|t");
        assertThat(restored.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'"))
                .isEmpty();
        assertThat(other.resolve("artifacts/corpus/" + corpus + "/data")).hasContent("crème");
        assertThat(other.resolve("artifacts/keys/" + corpus)).hasContent(corpus);
        assertThat(other.resolve("token")).hasContent("the token");
        assertThat(other.resolve("database-password")).doesNotExist();
    }

    @Test
    void aSecondBackupCopiesOnlyWhatIsNew() throws Exception {
        artifact("corpus", "one");
        backup.take(home, root, records);
        artifact("corpus", "two");

        assertThat(backup.take(home, root, records))
                .extracting(Backup.Outcome::artifacts, Backup.Outcome::artifactsCopied)
                .containsExactly(2, 1);
        assertThat(Folders.children(backup.folder()))
                .filteredOn(path -> path.toString().endsWith(".sql"))
                .hasSize(1);
    }

    @Test
    void nothingIsOverwritten() throws Exception {
        backup.take(home, root, records);

        assertThatThrownBy(() -> backup.restore(home, root, records)).hasMessageContaining("already holds data");
        assertThatThrownBy(() -> new Backup(scratch).take(home, root, records)).hasMessageContaining("other files");
    }

    @Test
    void aChangedByteIsNamedAndNeverRestored() throws Exception {
        String corpus = artifact("corpus", "dal");
        backup.take(home, root, records);
        Files.writeString(backup.folder().resolve("artifacts/corpus/" + corpus + "/data"), "dol");
        Records empty = emptyDatabase();
        Path other = scratch.resolve("other");

        assertThat(backup.artifactRoot().artifacts().getFirst().faults())
                .containsExactly("corpus/" + corpus + ": data has changed");
        assertThatThrownBy(() -> backup.restore(other, new ArtifactRoot(other), empty))
                .hasMessageContaining("data has changed");
        assertThat(empty.schemas()).isEmpty();
        assertThat(new ArtifactRoot(other).artifacts()).isEmpty();
    }

    @Test
    void onlyWhatNothingLeadsToIsCollected() throws Exception {
        String corpus = artifact("corpus", "in use");
        String served = artifact("adapter", "served", artifact("dataset", "its lessons", corpus));
        String old = artifact("adapter", "of an old run", corpus);
        String stray = artifact("dataset", "of a crash", corpus);
        records.query("INSERT INTO gen.route VALUES ('" + served + "')");
        job(old, 40);
        for (Path path : Folders.tree(root.folder())) {
            Files.setLastModifiedTime(path, FileTime.from(Instant.now().minus(Duration.ofDays(50))));
        }
        String fresh = artifact("upload", "awaiting its job");

        assertThat(GcCommand.collect(root, records, null, false).items())
                .extracting(Garbage.Item::path)
                .containsExactly("dataset/" + stray);
        assertThat(root.artifacts()).hasSize(6);

        GcCommand.collect(root, records, 30, true);
        assertThat(root.artifacts())
                .extracting(StoredArtifact::id)
                .hasSize(4)
                .contains(corpus, served, fresh)
                .doesNotContain(old, stray);
        assertThat(root.keys()).hasSize(4);
    }

    @Test
    void nothingIsCollectedBlindOrFromUnderAJob() throws Exception {
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), null, false, null)");

        assertThatThrownBy(() -> GcCommand.collect(root, records, null, true)).hasMessageContaining("under way");
        assertThatThrownBy(() -> GcCommand.collect(root, emptyDatabase(), null, true))
                .hasMessageContaining("never run");
    }

    private static Records emptyDatabase() {
        return new Records(Path.of(System.getenv("TADKA_POSTGRESQL")), TestDatabase.create());
    }

    private void job(String result, int endedDaysAgo) throws Exception {
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), U&'%s', false, now() - interval '%d days')"
                .formatted(result.replace("è", "\\00e8"), endedDaysAgo));
    }

    private String artifact(String kind, String content, String... parents) throws IOException {
        Path draft = Files.createTempDirectory(scratch, "draft");
        Path data = Files.writeString(draft.resolve("data"), content);
        Object file = Map.of("path", "data", "bytes", Files.size(data), "sha256", StoredArtifact.sha256(data));
        Path manifest = draft.resolve("manifest.json");
        JsonMapper.shared().writeValue(manifest, Map.of("inputKey", "key", "parents", parents, "files", List.of(file)));
        String id = StoredArtifact.sha256(manifest);
        Folders.rename(draft, root.folder().resolve(kind).resolve(id));
        Files.writeString(Files.createDirectories(root.folder().resolve("keys")).resolve(id), id);
        return id;
    }
}
