package dev.tadka.cli.keeping;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.cli.install.DatabaseClient;
import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.Terminal;
import dev.tadka.contract.artifacts.ArtifactFolder;
import dev.tadka.system.DurableFiles;
import dev.tadka.system.Sha256;
import dev.tadka.testkit.TestDatabase;
import dev.tadka.testkit.TestPorts;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class KeepingTest {

    private static final String TABLES = """
            CREATE SCHEMA gen;
            CREATE TABLE gen.platform_schema_history (installed_on timestamp);
            INSERT INTO gen.platform_schema_history VALUES (now());
            CREATE TABLE gen.job (id uuid, result text, cancel_requested boolean, finished_at timestamptz,
                                  state text DEFAULT 'succeeded', message text);
            CREATE TABLE gen.route (adapter_id text, sha256 text, note text);
            CREATE TABLE gen.choices (name text, value text);
            CREATE TABLE public.someone_elses (secret text)""";

    @TempDir
    Path scratch;

    private Path home;
    private ArtifactInventory root;
    private InstallFolders install;
    private ServiceSchemas records;
    private Backup backup;

    @BeforeEach
    void anInstall() throws Exception {
        home = Files.createDirectories(scratch.resolve("a home"));
        Files.writeString(home.resolve("token"), "the token");
        Files.writeString(home.resolve("database-password"), "stays here");
        install = at(home);
        root = install.root();
        root.recordRemoved(List.of());
        backup = new Backup(scratch.resolve("backup"));
        records = emptyDatabase();
        records.query(TABLES);
    }

    @Test
    void aRestoreGivesBackRowsArtifactsAndSettings() throws Exception {
        String corpus = artifact("corpus", "crème");
        job("crème " + corpus, 2);
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), 'under way', false, null)");
        backup.take(install, records, Instant.now());

        Path other = scratch.resolve("other");
        ServiceSchemas restored = emptyDatabase();
        backup.restore(at(other), restored);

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
        backup.take(install, records, Instant.now());
        artifact("corpus", "two");

        assertThat(backup.take(install, records, Instant.now()))
                .extracting(Backup.Outcome::artifacts, Backup.Outcome::artifactsCopied)
                .containsExactly(2, 1);
        assertThat(SyncedFolders.children(backup.folder()))
                .filteredOn(path -> path.toString().endsWith(".sql"))
                .hasSize(1);
    }

    @Test
    void nothingIsOverwritten() throws Exception {
        backup.take(install, records, Instant.now());

        assertThatThrownBy(() -> backup.restore(install, records)).hasMessageContaining("already holds data");
        assertThatThrownBy(() -> new Backup(scratch).take(install, records, Instant.now()))
                .hasMessageContaining("other files");
    }

    @Test
    void aChangedByteIsNamedAndNeverRestored() throws Exception {
        String corpus = artifact("corpus", "dal");
        backup.take(install, records, Instant.now());
        Files.writeString(backup.folder().resolve("artifacts/corpus/" + corpus + "/data"), "dol");
        ServiceSchemas empty = emptyDatabase();
        Path other = scratch.resolve("other");

        assertThat(backup.artifactRoot().artifacts().getFirst().faults())
                .containsExactly("corpus/" + corpus + ": data has changed");
        assertThatThrownBy(() -> backup.restore(at(other), empty)).hasMessageContaining("data has changed");
        assertThat(empty.schemas()).isEmpty();
        assertThat(at(other).root().artifacts()).isEmpty();
    }

    @Test
    void onlyWhatNothingLeadsToIsCollected() throws Exception {
        String corpus = artifact("corpus", "in use");
        String served = artifact("adapter", "served", artifact("dataset", "its lessons", corpus));
        String old = artifact("adapter", "of an old run", corpus);
        String stray = artifact("dataset", "of a crash", corpus);
        records.query("INSERT INTO gen.route VALUES ('" + served + "')");
        job(old, 40);
        letFiftyDaysPass();
        String fresh = artifact("upload", "awaiting its job");

        assertThat(GcCommand.collect(root, records, null, false, Clock.systemUTC())
                        .items())
                .extracting(UnusedArtifacts.Item::path)
                .containsExactly("dataset/" + stray);
        assertThat(root.artifacts()).hasSize(6);

        GcCommand.collect(root, records, 30, true, Clock.systemUTC());
        assertThat(root.artifacts())
                .extracting(ArtifactFolder::id)
                .hasSize(4)
                .contains(corpus, served, fresh)
                .doesNotContain(old, stray);
        assertThat(root.keys()).hasSize(4);
    }

    @Test
    void aScheduleKeepsItsUploadThoughItsLastRunIsOldAndIsBackedUpWithIt() throws Exception {
        String upload = artifact("upload", "her files");
        records.query(TABLES.replace("gen", "console").replace("someone_elses", "more"));
        Path migration = Path.of("../ops-console/src/main/resources/db/migration/console/V5__schedules.sql");
        records.query("ALTER TABLE console.job ADD PRIMARY KEY (id); SET search_path = console;\n"
                + Files.readString(migration));
        records.query("""
                INSERT INTO console.job VALUES (gen_random_uuid(), null, false, now() - interval '40 days');
                INSERT INTO console.schedule
                SELECT 'mine', '@yearly', 'UTC', '{"ingest":{"sources":[{"upload":"%s"}]}}', now(), id FROM console.job
                """.formatted(upload));
        letFiftyDaysPass();

        assertThat(GcCommand.collect(root, records, 30, true, Clock.systemUTC()).items())
                .isEmpty();

        backup.take(install, records, Instant.now());
        ServiceSchemas restored = emptyDatabase();
        backup.restore(at(scratch.resolve("other")), restored);
        assertThat(restored.query("SELECT name FROM console.schedule")).containsExactly("mine");

        DurableFiles.deleteTree(root.folder().resolve("upload"));
        Backup another = new Backup(scratch.resolve("another"));
        assertThatThrownBy(() -> another.take(install, records, Instant.now())).hasMessageContaining(upload);
    }

    @Test
    void nothingIsCollectedBlindOrFromUnderAJob() throws Exception {
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), null, false, null)");

        assertThatThrownBy(() -> GcCommand.collect(root, records, null, true, Clock.systemUTC()))
                .hasMessageContaining("under way");
        assertThatThrownBy(() -> GcCommand.collect(root, emptyDatabase(), null, true, Clock.systemUTC()))
                .hasMessageContaining("never run");
    }

    @Test
    void aBackupThatWouldLackWhatTheDatabaseNamesFailsAndLeavesTheEarlierOne() throws Exception {
        backup.take(install, records, Instant.now());
        String upload = artifact("upload", "her files");
        String corpus = artifact("corpus", "in service", upload);
        String adapter = artifact("adapter", "routed");
        String dataset = artifact("dataset", "of a job");
        records.query("INSERT INTO gen.choices VALUES ('corpus', '" + corpus + "')");
        records.query("INSERT INTO gen.route VALUES ('" + adapter + "')");
        job(resultOf(dataset), 2);
        var elsewhere =
                new InstallFolders(home, new ArtifactInventory(scratch.resolve("unmounted")), install.lexicon());

        assertThatThrownBy(() -> backup.take(elsewhere, records, Instant.now()))
                .hasMessageContainingAll(corpus, adapter, dataset);
        DurableFiles.deleteTree(root.folder().resolve("upload"));
        assertThatThrownBy(() -> backup.take(install, records, Instant.now()))
                .hasMessageContainingAll(upload, "corpus/" + corpus);
        assertThat(backup.faults()).isEmpty();

        assertThat(VerifyCommand.faults(install, records, false))
                .singleElement()
                .asString()
                .contains(upload);
        assertThat(VerifyCommand.faults(install, records, true)).isEmpty();
        backup.take(install, records, Instant.now());
        assertThat(backup.faults()).isEmpty();
    }

    @Test
    void aModelIsInUseThoughItNamesItsRunAndAnOldRunsScoreIsNot() throws Exception {
        String served = artifact("adapter", "of a registered model");
        String old = artifact("adapter", "of an old run");
        job("an old job of the same service", 40);
        records.query(TABLES.replace("gen", "console").replace("someone_elses", "more"));
        records.query("""
                CREATE TABLE gen.models (adapter_id text, run_id uuid);
                INSERT INTO gen.models VALUES ('%s', null);
                INSERT INTO console.job VALUES (gen_random_uuid(), null, false, now() - interval '40 days');
                CREATE TABLE console.score AS SELECT id AS run_id, '%s' AS adapter_id FROM console.job""".formatted(served, old));
        letFiftyDaysPass();

        assertThat(GcCommand.collect(root, records, 30, true, Clock.systemUTC()).items())
                .extracting(UnusedArtifacts.Item::path)
                .containsExactly("adapter/" + old);
        DurableFiles.deleteTree(root.folder().resolve("adapter"));
        assertThat(VerifyCommand.faults(install, records, false))
                .singleElement()
                .asString()
                .contains(served);
    }

    @Test
    void otherHashesAndAUsersTextNameNoArtifact() throws Exception {
        String hash = "ab".repeat(32);
        records.query("INSERT INTO gen.route VALUES (null, '%s', '%s')".formatted(hash, resultOf(hash)));
        records.query("INSERT INTO gen.choices VALUES ('house-rules', '" + hash + "')");
        job("{\"lexiconHash\":\"" + hash + "\"}", 2);

        assertThat(VerifyCommand.faults(install, records, false)).isEmpty();
    }

    @Test
    void aBackupOfTheFirstFormatIsCheckedAgainstItsOwnDatabase() throws Exception {
        String corpus = artifact("corpus", "in service");
        records.query("INSERT INTO gen.choices VALUES ('corpus', '" + corpus + "')");
        job(resultOf("cd".repeat(32)), 40); // collected by a gc that kept no list
        Path dump = Files.createDirectories(backup.folder()).resolve("database-1.sql");
        records.dump(dump);
        var index = new Backup.Index(1, Instant.now(), "database-1.sql", Sha256.of(dump), List.of(), null, null);
        JsonMapper.shared().writeValue(backup.folder().resolve("backup.json"), index);

        assertThat(backup.faults()).anyMatch(fault -> fault.contains(corpus));
        assertThatThrownBy(() -> backup.restore(at(scratch.resolve("other")), emptyDatabase()))
                .hasMessageContaining(corpus);

        root.copyTo(backup.artifactRoot());
        assertThat(backup.faults()).isEmpty();
    }

    @Test
    void aLexiconIsCopiedThroughLinksFromWhereverItLiesAndAsItIsNow() throws Exception {
        Path words = Files.createDirectories(scratch.resolve("synced/words"));
        Path withdrawn = Files.writeString(words.resolve("withdrawn.txt"), "a mistake");
        Path linked = Files.writeString(scratch.resolve("synced/podi"), "podi: peanuts");
        Files.createSymbolicLink(words.resolve("family.txt"), linked);
        var outside = new InstallFolders(home, root, Files.createSymbolicLink(scratch.resolve("link"), words));
        backup.take(outside, records, Instant.now());
        Files.delete(withdrawn);
        backup.take(outside, records, Instant.now());
        Files.delete(linked);
        assertThatThrownBy(() -> backup.take(outside, records, Instant.now()))
                .hasMessageContaining("family.txt is a link to nothing");

        InstallFolders other = at(scratch.resolve("other"));
        backup.restore(other, emptyDatabase());

        assertThat(SyncedFolders.children(other.lexicon()))
                .containsExactly(other.lexicon().resolve("family.txt"));
        assertThat(other.lexicon().resolve("family.txt")).hasContent("podi: peanuts");
    }

    @Test
    void aChangedHomeFileIsAFaultAndTheNextBackupMendsWhatHasRotted() throws Exception {
        String corpus = artifact("corpus", "dal");
        backup.take(install, records, Instant.now());
        Files.writeString(backup.folder().resolve("artifacts/corpus/" + corpus + "/data"), "dol");
        for (Path file : SyncedFolders.tree(backup.folder())) {
            if (file.endsWith("token")) {
                Files.delete(file);
            }
        }
        assertThat(backup.faults()).hasSize(2).anyMatch(fault -> fault.endsWith("token is missing or has changed"));

        backup.take(install, records, Instant.now());

        assertThat(backup.faults()).isEmpty();
    }

    @Test
    void onlyTheSameInstallOrItsRestoredCopyMayReplaceABackup() throws Exception {
        backup.take(install, records, Instant.now());
        ServiceSchemas stranger = emptyDatabase();
        stranger.query(TABLES);
        ServiceSchemas restored = emptyDatabase();
        InstallFolders other = at(scratch.resolve("other"));
        backup.restore(other, restored);

        assertThatThrownBy(() -> backup.take(other, stranger, Instant.now())).hasMessageContaining("another install");
        backup.take(other, restored, Instant.now());
        assertThat(backup.faults()).isEmpty();
    }

    @Test
    void aRestoredHomeNamesNoPortOrFolderOfTheOtherInstall() throws Exception {
        DurableFiles.replace(
                home.resolve("settings.json"), "{\"TADKA_PORT\":\"18400\",\"TADKA_ARTIFACTS\":\"/mnt/other\"}");
        DurableFiles.replace(home.resolve("ceilings.json"), "{\"folders\":[{\"mountPoint\":\"/mnt/other\"}]}");
        DurableFiles.replace(
                home.resolve("engines/student.json"),
                "{\"choice\":{\"model\":\"small\"},\"endpoints\":[\"http://127.0.0.1:18407\"],\"own\":true}");
        DurableFiles.replace(
                home.resolve("engines/teacher.json"), "{\"endpoints\":[\"http://gpu:8000\"],\"own\":false}");
        backup.take(install, records, Instant.now());
        Path other = scratch.resolve("other");

        backup.restore(at(other), emptyDatabase());

        for (Path file : SyncedFolders.tree(other)) {
            if (Files.isRegularFile(file)) {
                assertThat(file).content().doesNotContain("18400\"", ":18407", "/mnt/other");
            }
        }
        assertThat(other.resolve("engines/student.json")).content().contains("small");
        assertThat(other.resolve("engines/teacher.json")).content().contains("http://gpu:8000");
    }

    @Test
    void twoCommandsOnANewHomeTakeTurnsAndLeaveItWorking() throws Exception {
        artifact("corpus", "dal");
        backup.take(install, records, Instant.now());
        Map<String, String> shell = Map.of(
                "TADKA_HOME", scratch.resolve("new").toString(),
                "TADKA_POSTGRESQL", TestTools.get("TADKA_POSTGRESQL"));
        Map<String, String> restoring = new HashMap<>(shell);
        restoring.put("TADKA_PORT", Integer.toString(TestPorts.free() - 9));
        restoring.put("TADKA_ARTIFACTS", scratch.resolve("big disk").toString());
        Callable<Backup.Outcome> restore = () -> new InstallOpener(new Home(restoring), new Terminal()).restore(backup);

        try (ExecutorService together = Executors.newFixedThreadPool(2)) {
            assertThat(together.invokeAll(List.of(restore, restore)))
                    .filteredOn(each -> each.state() == Future.State.FAILED)
                    .singleElement()
                    .satisfies(late -> assertThat(late.exceptionNow()).hasMessageContaining("already holds data"));
        }

        // This shell repeats neither the port nor the folder.
        Backup second = new Backup(scratch.resolve("second"));
        assertThat(new InstallOpener(new Home(shell), new Terminal())
                        .perform((folders, rows) -> second.take(folders, rows, Instant.now()))
                        .artifacts())
                .isEqualTo(1);
    }

    @Test
    void keepDaysSparesWhatTheUserBroughtOrCorrected() throws Exception {
        String upload = artifact("upload", "her only copy");
        String abandoned = artifact("upload", "never read");
        String plain = artifact("corpus", "can be made again", upload);
        String base = artifact("corpus", "what was corrected");
        String corrected = artifact("corpus", "holds milk", Map.of("corrections", List.of("milk")), base);
        for (String id : List.of(upload, plain, corrected)) {
            job(resultOf(id), 40);
        }
        Path notOurs = root.folder().resolve("checkpoints/my thesis/weights");
        DurableFiles.replace(notOurs, "someone's own");
        letFiftyDaysPass();

        assertThat(GcCommand.collect(root, records, 30, true, Clock.systemUTC()).items())
                .extracting(UnusedArtifacts.Item::path)
                .containsExactlyInAnyOrder("upload/" + abandoned, "corpus/" + plain);

        assertThat(root.artifacts()).extracting(ArtifactFolder::id).containsExactlyInAnyOrder(upload, base, corrected);
        assertThat(notOurs).exists();
        backup.take(install, records, Instant.now());
        assertThat(backup.faults()).isEmpty();
    }

    @Test
    void whatComesIntoUseAfterItWasListedIsNotRemoved() throws Exception {
        String upload = artifact("upload", "sent again");
        String dataset = artifact("dataset", "named by a new job");
        letFiftyDaysPass();
        UnusedArtifacts listed = GcCommand.collect(root, records, null, false, Clock.systemUTC());
        assertThat(listed.items()).hasSize(2);

        assertThatThrownBy(() -> listed.removeFrom(root, () -> Set.of(dataset))).hasMessageContaining("came into use");
        Files.setLastModifiedTime(root.folder().resolve("upload/" + upload), FileTime.from(Instant.now()));
        assertThatThrownBy(() -> listed.removeFrom(root, Set::of)).hasMessageContaining("came into use");

        assertThat(root.artifacts()).hasSize(2);
        assertThat(root.faults()).isEmpty();
    }

    @Test
    void aJobThatARestoreCutShortDoesNotHoldUpCollecting() throws Exception {
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), null, false, null, 'running')");
        backup.take(install, records, Instant.now());
        ServiceSchemas restored = emptyDatabase();
        InstallFolders other = at(scratch.resolve("other"));
        backup.restore(other, restored);

        assertThat(GcCommand.collect(other.root(), restored, null, true, Clock.systemUTC())
                        .items())
                .isEmpty();
    }

    @Test
    void aJobThatWaitsForRoomGetsItAndKeepsItsWork() throws Exception {
        UUID waiting = UUID.randomUUID();
        String input = artifact("corpus", "its input");
        String stray = artifact("dataset", "of a crash");
        records.query("INSERT INTO gen.job VALUES ('%s', '%s', false, null, 'queued', 'Waiting for room: the disk')"
                .formatted(waiting, input));
        DurableFiles.replace(root.folder().resolve("work/" + waiting + "/rows"), "half done");
        letFiftyDaysPass();

        assertThat(GcCommand.collect(root, records, 30, true, Clock.systemUTC()).items())
                .extracting(UnusedArtifacts.Item::path)
                .containsExactly("dataset/" + stray);
    }

    private static InstallFolders at(Path home) {
        return new InstallFolders(home, new ArtifactInventory(home.resolve("artifacts")), home.resolve("lexicon"));
    }

    private static String resultOf(String id) {
        return "{\"id\":\"" + id + "\"}";
    }

    private void letFiftyDaysPass() throws IOException {
        for (Path path : SyncedFolders.tree(root.folder())) {
            Files.setLastModifiedTime(path, FileTime.from(Instant.now().minus(Duration.ofDays(50))));
        }
    }

    private static ServiceSchemas emptyDatabase() {
        return new ServiceSchemas(
                new DatabaseClient(Path.of(TestTools.get("TADKA_POSTGRESQL")), TestDatabase.createLocal()));
    }

    private void job(String result, int endedDaysAgo) throws Exception {
        records.query("INSERT INTO gen.job VALUES (gen_random_uuid(), U&'%s', false, now() - interval '%d days')"
                .formatted(result.replace("è", "\\00e8"), endedDaysAgo));
    }

    private String artifact(String kind, String content, String... parents) throws IOException {
        return artifact(kind, content, Map.of(), parents);
    }

    private String artifact(String kind, String content, Map<String, Object> parameters, String... parents)
            throws IOException {
        Path draft = Files.createTempDirectory(scratch, "draft");
        Path data = Files.writeString(draft.resolve("data"), content);
        Object file = Map.of("path", "data", "bytes", Files.size(data), "sha256", Sha256.of(data));
        Path manifest = draft.resolve("manifest.json");
        JsonMapper.shared()
                .writeValue(
                        manifest,
                        Map.of(
                                "inputKey",
                                "key",
                                "parents",
                                parents,
                                "parameters",
                                parameters,
                                "files",
                                List.of(file)));
        String id = Sha256.of(manifest);
        DurableFiles.publish(draft, root.folder().resolve(kind).resolve(id));
        Files.writeString(Files.createDirectories(root.folder().resolve("keys")).resolve(id), id);
        return id;
    }
}
