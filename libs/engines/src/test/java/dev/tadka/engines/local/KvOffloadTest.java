package dev.tadka.engines.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

class KvOffloadTest {

    @TempDir
    Path folder;

    @Test
    void addsATierOnDiskThatARestartCanFind() {
        var vllm = new Launch("vllm", List.of("vllm", "serve"), Map.of(), Path.of("."), Path.of("log"));

        Launch offloading = new KvOffload(Path.of("/nvme/a \"b\""), 1024, 4096, Duration.ofDays(1)).addTo(vllm);

        List<String> words = offloading.command();
        assertThat(words).containsSequence("vllm", "serve", "--kv-transfer-config");
        assertThat(JsonMapper.shared()
                        .readTree(words.get(words.indexOf("--kv-transfer-config") + 1))
                        .at("/kv_connector_extra_config/secondary_tiers/0/root_dir")
                        .asString())
                .isEqualTo("/nvme/a \"b\"/tadka-kv-blocks");
        assertThat(offloading.environment()).containsKey("PYTHONHASHSEED");
    }

    @Test
    void keepsTheBlocksPrivateAndWithinTheirSizeAndAgeAndTouchesNothingBeside() throws Exception {
        Path newest = file("tadka-kv-blocks/m_r0/abc/de_g0/1.bin", 60, Duration.ofMinutes(1));
        Path beyondTheSize = file("tadka-kv-blocks/m_r0/abc/de_g0/2.bin", 60, Duration.ofMinutes(2));
        Path beside = file("theirs.bin", 1000, Duration.ofDays(9));
        startMiddleware();
        Path tooOld = file("tadka-kv-blocks/m_r0/fff/00_g0/3.bin", 1, Duration.ofDays(2));
        startMiddleware();

        assertThat(List.of(newest, beside)).allMatch(Files::exists);
        assertThat(List.of(beyondTheSize, tooOld)).noneMatch(Files::exists);
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(folder.resolve("tadka-kv-blocks"))))
                .isEqualTo("rwx------");
    }

    /** As vLLM does: by the name that follows --middleware. */
    private void startMiddleware() throws InterruptedException {
        String load = "import sys; module, name = sys.argv[-1].split('.'); getattr(__import__(module), name)(None)";
        var vllm = new Launch(
                "vllm",
                List.of("python3", "-c", load),
                Map.of("TADKA_CACHE", folder.toString()),
                folder,
                folder.resolve("log"));
        Launched process = new LocalLauncher(folder.resolve("records"))
                .start(new KvOffload(folder, 1, 100, Duration.ofDays(1)).addTo(vllm));
        assertThat(process.awaitExit(Duration.ofMinutes(1))).isTrue();
        assertThat(process.exitCode()).as(process.logTail(5)).hasValue(0);
    }

    private Path file(String name, int bytes, Duration age) throws IOException {
        Files.createDirectories(folder.resolve(name).getParent());
        return Files.setLastModifiedTime(
                Files.write(folder.resolve(name), new byte[bytes]),
                FileTime.from(Instant.now().minus(age)));
    }
}
