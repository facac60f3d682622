package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tadka.system.DurableFiles;
import dev.tadka.testkit.TestDatabase;
import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataPlacesTest {

    private static final String CORPUS = "corpus/" + "ab".repeat(32);

    @TempDir
    Path scratch;

    private Path folder;
    private Path disk;

    @BeforeEach
    void places() {
        folder = scratch.resolve("home");
        disk = scratch.resolve("disk");
    }

    @Test
    void whereTheInstallLiesLastsAndTheRestHoldsUntilDown() throws Exception {
        String database = "postgresql://cook:secret@db/tadka";
        start(Map.of(
                "TADKA_ARTIFACTS", disk.toString(),
                "TADKA_LEXICON", scratch.resolve("words").toString(),
                "TADKA_DATABASE_URL", database,
                "TADKA_PORT", "9000",
                "TADKA_BIND", "0.0.0.0",
                "TADKA_BACKEND_KEY", "the key",
                "TADKA_PASSPHRASE", "of one command"));
        Home later = shell(Map.of());
        assertThat(later.setting("TADKA_BACKEND_KEY")).contains("the key");
        assertThat(later.setting("TADKA_PASSPHRASE")).isEmpty();
        assertThat(shell(Map.of("TADKA_PORT", "")).basePort()).isEqualTo(8080);

        later.settings().forgetPassing();

        assertThat(later.artifactRoot()).isEqualTo(disk);
        assertThat(later.lexiconFolder()).isEqualTo(scratch.resolve("words"));
        assertThat(new Database(later).url()).isEqualTo(database);
        assertThat(later.basePort()).isEqualTo(9000);
        assertThat(later.bindAddress()).isEqualTo("127.0.0.1");
        assertThat(later.setting("TADKA_BACKEND_KEY")).isEmpty();
        assertThat(Files.getPosixFilePermissions(folder.resolve("settings.json")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
    }

    @Test
    void aFolderInsideTheHomeMovesWithIt() throws Exception {
        start(Map.of("TADKA_ARTIFACTS", folder.resolve("made").toString()));

        folder = Files.move(folder, scratch.resolve("moved"));

        assertThat(start(Map.of()).artifactRoot()).isEqualTo(folder.resolve("made"));
    }

    @Test
    void aStartThatFailsLeavesNoSettingBehind() throws Exception {
        Home first = shell(Map.of("TADKA_ARTIFACTS", disk.toString(), "TADKA_DATABASE_URL", "postgresql://typo"));
        Settings.Undo undo = first.settings().store(first.settings().wanted(), false);
        hasRun();

        undo.run();

        assertThat(start(Map.of()).settings().stored()).isEmpty();
    }

    @Test
    void aNewFolderIsRefusedUntilItHoldsWhatTheOldOneDid() throws Exception {
        start(Map.of());
        Files.createDirectories(folder.resolve("artifacts").resolve(CORPUS));
        Files.writeString(Files.createDirectories(folder.resolve("lexicon")).resolve("family.txt"), "podi");
        Map<String, String> moved = Map.of("TADKA_ARTIFACTS", disk.toString(), "TADKA_LEXICON", disk + "/words");

        assertThatThrownBy(() -> start(moved)).hasMessageContainingAll("left behind", CORPUS);
        Files.createDirectories(disk.resolve(CORPUS));
        assertThatThrownBy(() -> start(moved)).hasMessageContainingAll("left behind", "family.txt");
        Files.move(folder.resolve("lexicon"), disk.resolve("words"));
        assertThatThrownBy(() -> new DataPlaces(shell(moved)).requireUnchanged())
                .hasMessageContaining("./tadka up");
        start(moved);

        assertThat(shell(Map.of()).artifactRoot()).isEqualTo(disk);
    }

    @Test
    void aFolderThatIsNotMountedStopsTheStart() throws Exception {
        Path words = scratch.resolve("words");
        start(Map.of("TADKA_ARTIFACTS", disk.toString(), "TADKA_LEXICON", words.toString()));

        Path away = Files.move(disk, scratch.resolve("away"));
        Files.createDirectories(disk.resolve("lost+found"));
        assertThatThrownBy(() -> start(Map.of())).hasMessageContaining("artifacts are not in " + disk);
        start(Map.of("TADKA_ARTIFACTS", away.toString()));

        Files.delete(words);
        assertThatThrownBy(() -> start(Map.of())).hasMessageContaining("lexicon is not in " + words);
    }

    @Test
    void anEmptyDatabaseNeverTakesThePlaceOfTheOneInUse() throws Exception {
        start(Map.of("TADKA_DATABASE_URL", "postgresql://the old address"));
        String other = TestDatabase.createLocal();

        assertThatThrownBy(() -> start(Map.of("TADKA_DATABASE_URL", ""))).hasMessageContaining("not in it");
        assertThatThrownBy(() -> start(Map.of("TADKA_DATABASE_URL", other))).hasMessageContaining("is empty");

        new DatabaseClient(Path.of(TestTools.get("TADKA_POSTGRESQL")), other)
                .query("CREATE TABLE platform_schema_history ()");
        assertThat(new Database(start(Map.of("TADKA_DATABASE_URL", other))).url())
                .isEqualTo(other);
    }

    @Test
    void aHomeOfTheFirstReleaseAsksOnceForWhatItNeverStored() throws Exception {
        Files.createDirectories(disk.resolve(CORPUS));
        hasRun();

        assertThatThrownBy(() -> start(Map.of())).hasMessageContaining("TADKA_ARTIFACTS");
        assertThatThrownBy(() -> start(Map.of("TADKA_ARTIFACTS", disk.toString())))
                .hasMessageContaining("TADKA_DATABASE_URL");
        start(Map.of("TADKA_ARTIFACTS", disk.toString(), "TADKA_DATABASE_URL", "postgresql://db/tadka"));

        assertThat(start(Map.of()).artifactRoot()).isEqualTo(disk);
    }

    @Test
    void aHalfRestoredHomeDoesNotStart() throws Exception {
        DurableFiles.replaceSecret(folder.resolve(DataPlaces.RESTORE_MARK), "");

        assertThatThrownBy(() -> start(Map.of())).hasMessageContaining("did not finish");
    }

    private Home shell(Map<String, String> given) {
        Map<String, String> environment = new HashMap<>(given);
        environment.put("TADKA_HOME", folder.toString());
        environment.put("TADKA_POSTGRESQL", TestTools.get("TADKA_POSTGRESQL"));
        return new Home(environment);
    }

    /** What {@code up} does to the home, without the processes. */
    private Home start(Map<String, String> given) throws Exception {
        Home home = shell(given);
        DataPlaces places = new DataPlaces(home);
        places.requireWhole();
        places.layOut();
        home.settings().store(home.settings().wanted(), places.isOfAnEarlierRelease());
        if (new Database(home).isOurs()) {
            Files.createDirectories(folder.resolve("postgresql"));
        }
        hasRun();
        return home;
    }

    private void hasRun() throws IOException {
        Files.writeString(Files.createDirectories(folder.resolve("logs")).resolve("serve-gateway.log"), "");
    }
}
