package dev.tadka.engines.local;

import dev.tadka.launch.Launch;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * Has vLLM keep the KV cache of past prompts on disk. The files hold what users asked, so the folder belongs on an
 * encrypted volume.
 *
 * @param memoryBytes the tier in host memory through which all disk traffic passes
 * @param age how long a block is kept
 */
public record KvOffload(Path folder, long memoryBytes, long diskBytes, Duration age) {

    /** Files are deleted here, so it is a folder that holds nobody else's. */
    private static final String OWN_FOLDER = "tadka-kv-blocks";

    /** The same launch of vLLM, with the offload. */
    public Launch addTo(Launch vllm) {
        String blocks = folder.toAbsolutePath().resolve(OWN_FOLDER).toString();
        ObjectNode config = JsonMapper.shared()
                .createObjectNode()
                .put("kv_connector", "OffloadingConnector")
                .put("kv_role", "kv_both");
        config.putObject("kv_connector_extra_config")
                .put("spec_name", "TieringOffloadingSpec")
                .put("cpu_bytes_to_use", memoryBytes)
                .putArray("secondary_tiers")
                .addObject()
                .put("type", "fs")
                .put("root_dir", blocks);
        var command = new ArrayList<>(vllm.command());
        command.addAll(List.of("--kv-transfer-config", config.toString()));
        return VllmMiddleware.KV_CACHE_BOUNDS
                .addTo(vllm.withCommand(command))
                .withVariables(Map.of(
                        // Blocks are named by hashes that start from this seed, so a restart finds its files.
                        "PYTHONHASHSEED",
                        "0",
                        "TADKA_KV_FOLDER",
                        blocks,
                        "TADKA_KV_BYTES",
                        Long.toString(diskBytes),
                        "TADKA_KV_SECONDS",
                        Long.toString(age.toSeconds())));
    }
}
