package dev.tadka.engines.local;

import dev.tadka.launch.Launch;
import java.nio.file.Path;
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
 */
public record KvOffload(Path folder, long memoryBytes) {
    /** The same launch of vLLM, with the offload. */
    public Launch addTo(Launch vllm) {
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
                .put("root_dir", folder.toAbsolutePath().toString());
        var command = new ArrayList<>(vllm.command());
        command.addAll(List.of("--kv-transfer-config", config.toString()));
        // Blocks are named by hashes that start from this seed. Without it, a restart would find none of its files.
        return new Launch(vllm.name(), command, vllm.environment(), vllm.workingFolder(), vllm.logFile(), vllm.labels())
                .withVariables(Map.of("PYTHONHASHSEED", "0"));
    }
}
