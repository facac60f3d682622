package dev.tadka.engines.supervisor;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.contract.ids.WeightsId;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.inference.ModelRole;
import dev.tadka.inference.ModelServers;
import dev.tadka.launch.Launch;
import dev.tadka.launch.LocalLauncher;
import dev.tadka.yaml.YamlParser;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The commands that the shipped pipelines give on the hardware that they are for. */
class ShippedServersTest {

    private static final Path WEIGHTS = Path.of("/models/snapshot");

    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({
        "dgx-spark, TEACHER, Qwen/Qwen3-32B, 0.7, 32, 9086",
        "dgx-spark, STUDENT, Qwen/Qwen3-8B, 0.4, 64, 9087",
        "dgx-spark, JUDGE, Qwen/Qwen3-32B, 0.7, 32, 9088"
    })
    void onAHostVllmListensOnLoopbackWithItsShareAndItsLoader(
            String name, ModelRole role, String model, String share, String slots, String port) throws Exception {
        ModelChoice choice = shipped(name, role);

        List<String> command = launch(role, choice).command();

        assertThat(choice.image()).isEqualTo("vllm/vllm-openai:v0.32.0");
        assertThat(command)
                .containsSequence("vllm", "serve", WEIGHTS.toString(), "--gpu-memory-utilization=" + share)
                .containsSequence("--served-model-name", model, "--host", "127.0.0.1", "--port", port)
                .containsSequence(
                        "--max-num-seqs", slots, "--max-model-len", "4096", "--load-format", "fastsafetensors");
        assertThat(command.contains("--enable-lora")).isEqualTo(role == ModelRole.STUDENT);
    }

    @Test
    void inAPodItListensWhereItsServiceLeadsBehindTheKeyThatTheServicesSend() throws Exception {
        ModelChoice choice = shipped("kubernetes", ModelRole.TEACHER);

        Launch launch = launch(ModelRole.TEACHER, choice);

        assertThat(launch.command())
                .containsSequence("--host", "0.0.0.0", "--port", "8000")
                .containsSequence("--load-format", "fastsafetensors");
        assertThat(launch.environment()).containsEntry("VLLM_API_KEY", "shared-key");
        assertThat(EngineSeat.of(ModelRole.TEACHER, choice))
                .extracting(seat -> seat.endpoint(choice, 8080).toString())
                .containsExactly("http://tadka-teacher:8000", "http://tadka-teacher-2:8000");
    }

    @Test
    void aFullFineTuneNeverAnswersToItsBaseModelsName() throws Exception {
        ModelChoice full = shipped("dgx-spark", ModelRole.STUDENT).serving(new WeightsId("ab".repeat(32)));

        assertThat(launch(ModelRole.STUDENT, full).command())
                .containsSequence("--served-model-name", "Qwen/Qwen3-8B-full-abababab")
                .doesNotContain("--enable-lora");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]] | Container Toolkit
            ValueError: Free memory on device (77.3/119.7 GiB) on startup is less than desired GPU memory utilization | zfs_arc_max
            CUDA error: the provided PTX was compiled with an unsupported toolchain. | Update the driver
            ValueError: No available memory for the cache blocks. | Raise gpuMemoryShare
            """)
    void aFailureInAnotherProgramsWordsGetsItsCure(String line, String cure) {
        assertThat(EngineCures.suggestedBy(line)).contains(cure);
    }

    private Launch launch(ModelRole role, ModelChoice choice) {
        var folders = new HomeLayout(home, home, home, home);
        try (var programs = EnginePrograms.from(Map.of("TADKA_BACKEND_KEY", "shared-key")::get);
                var servers = new ModelServers(home, home, "python3")) {
            return new EngineLaunches(new EnginePlaces(folders, 8080, programs, new LocalLauncher(home)), servers)
                    .vllm(EngineSeat.first(role), choice, WEIGHTS);
        }
    }

    private static ModelChoice shipped(String name, ModelRole role) throws Exception {
        String text = Files.readString(Path.of(System.getProperty("tadka.root", "../.."), "pipelines", name + ".yaml"));
        JsonNode pipeline = new YamlParser(16, 1 << 20, YamlParser.RepeatedKeys.REFUSED)
                .documents(text)
                .getFirst();
        return StoredJson.MAPPER.treeToValue(pipeline.at("/models/" + role.label()), ModelChoice.class);
    }
}
