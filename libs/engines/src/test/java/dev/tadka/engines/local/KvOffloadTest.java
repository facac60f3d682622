package dev.tadka.engines.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tadka.launch.Launch;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class KvOffloadTest {

    @Test
    void kvOffloadAddsATierOnDiskThatARestartCanFind() {
        var vllm = new Launch("vllm", List.of("vllm", "serve"), Map.of(), Path.of("."), Path.of("log"));

        Launch offloading = new KvOffload(Path.of("/nvme/a \"b\""), 1024).addTo(vllm);

        assertThat(offloading.command()).startsWith("vllm", "serve", "--kv-transfer-config");
        assertThat(JsonMapper.shared()
                        .readTree(offloading.command().getLast())
                        .at("/kv_connector_extra_config/secondary_tiers/0/root_dir")
                        .asString())
                .isEqualTo("/nvme/a \"b\"");
        assertThat(offloading.environment()).containsKey("PYTHONHASHSEED");
    }
}
