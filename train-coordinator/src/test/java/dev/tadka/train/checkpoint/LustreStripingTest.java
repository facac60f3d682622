package dev.tadka.train.checkpoint;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Against a script that replays what {@code lfs} prints. */
class LustreStripingTest {

    private static final String FIVE_ACTIVE_TARGETS = """
            UUID                   1K-blocks        Used   Available Use% Mounted on
            home-MDT0000_UUID        1000000        1000      999000   1% /mnt/home[MDT:0]
            home-OST0000_UUID      900000000        5000   899995000   1% /mnt/home[OST:0]
            home-OST0001_UUID      900000000        5000   899995000   1% /mnt/home[OST:1]
            home-OST0002_UUID   : inactive device
            home-OST0003_UUID      900000000        5000   899995000   1% /mnt/home[OST:3]
            home-OST0009_UUID      900000000        5000   899995000   1% /mnt/home[OST:9]
            home-OST000a_UUID      900000000        5000   899995000   1% /mnt/home[OST:10]
            """;

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"1, 5", "2, 3", "5, 1", "16, 1"})
    void theFilesOfASaveTogetherCoverEveryActiveTarget(int files, int stripes) throws Exception {
        LustreStriping lustre = replaying(
                FIVE_ACTIVE_TARGETS,
                "stripe_count:  " + stripes + " stripe_size:   4194304 pattern: raid0 stripe_offset: -1");

        assertThat(lustre.stripe(folder, files)).isEqualTo(new LustreStriping.Layout(5, files, stripes, 4 << 20));
        assertThat(folder.resolve("calls")).content().contains("setstripe -c " + stripes + " -S 4M " + folder + "\n");
    }

    @Test
    @EnabledIfEnvironmentVariable(named = "TADKA_REFERENCE_DATA", matches = ".+")
    void readsOutputCapturedOnRealClusters() throws Exception {
        Path captured = Path.of(System.getenv("TADKA_REFERENCE_DATA"), "telemetry/lustre");
        String firstMount = Files.readString(captured.resolve("lfs-df-old.txt")).split("filesystem summary")[0];
        LustreStriping lustre = replaying(firstMount, Files.readString(captured.resolve("lfs-getstripe-plain.txt")));

        assertThat(lustre.stripe(folder, 6)).isEqualTo(new LustreStriping.Layout(24, 6, 4, 1 << 20));
    }

    @Test
    void aRefusalIsPassedOnInItsOwnWords() throws Exception {
        LustreStriping lustre = script("echo 'not a Lustre filesystem' >&2; exit 25");

        assertThatIOException()
                .isThrownBy(() -> lustre.stripe(folder, 2))
                .withMessage("lfs df failed: not a Lustre filesystem");
        assertThat(LustreStriping.holds(folder)).isFalse();
    }

    private LustreStriping replaying(String df, String getstripe) throws IOException {
        Files.writeString(folder.resolve("df"), df);
        Files.writeString(folder.resolve("setstripe"), "");
        Files.writeString(folder.resolve("getstripe"), getstripe);
        return script("cd \"${0%/*}\"; echo \"$*\" >>calls; cat \"$1\"");
    }

    private LustreStriping script(String body) throws IOException {
        Path lfs = Files.writeString(folder.resolve("lfs"), "#!/bin/sh\n" + body + "\n");
        return new LustreStriping(Files.setPosixFilePermissions(lfs, PosixFilePermissions.fromString("rwx------"))
                .toString());
    }
}
