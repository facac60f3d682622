package dev.tadka.cli.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InstallTest {

    @Test
    void aCrashLoopSlowsDownAndAStableRunResetsIt() {
        Backoff backoff = new Backoff();

        assertThat(IntStream.range(0, 8)
                        .mapToLong(_ ->
                                backoff.afterRunningFor(Duration.ofSeconds(5)).toSeconds()))
                .containsExactly(0L, 1L, 3L, 7L, 15L, 31L, 60L, 60L);
        assertThat(backoff.afterRunningFor(Duration.ofHours(1))).isZero();
    }

    @Test
    void aBackendMayBeGivenAsOpenAiClientsWriteIt() {
        assertThat(UpCommand.serverAddress(URI.create("http://gpu:8000/v1/"))).hasToString("http://gpu:8000");
        assertThatThrownBy(() -> UpCommand.serverAddress(URI.create("gpu:8000")))
                .hasMessageContaining("http://");
        assertThatThrownBy(() -> UpCommand.serverAddress(URI.create("http://me:secret@gpu")))
                .hasMessageContaining("TADKA_BACKEND_KEY");
    }

    @Test
    void aBadPortIsNamed(@TempDir Path folder) {
        Home home = new Home(Map.of("TADKA_HOME", folder.toString(), "TADKA_PORT", "65530"));

        assertThatThrownBy(home::basePort).hasMessageContaining("TADKA_PORT").hasMessageContaining("65530");
    }

    @Test
    void theDoctorNamesInstructionsThatTheEngineLeavesUnused() {
        String cpu = "flags\t: sse3 avx2 avx512f\n";

        assertThat(VectorInstructions.compare("llama-server", "system_info: CPU : SSE3 = 1 | AVX2 = 1 |", cpu)
                        .detail())
                .contains("this CPU's AVX512;");
        assertThat(VectorInstructions.compare("llama-server", "system_info: CPU : AVX2 = 1 | AVX512 = 1 |", cpu)
                        .level())
                .isEqualTo("ok");
    }
}
