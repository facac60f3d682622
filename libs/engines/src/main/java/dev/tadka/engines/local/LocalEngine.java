package dev.tadka.engines.local;

import dev.tadka.inference.local.EngineFolder;
import dev.tadka.launch.Launch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * An engine on this machine's loopback, behind the key in its folder. Each method prepares that folder and
 * returns what to launch.
 *
 * @param name the name of the process
 * @param model the name to serve it under
 * @param slots how many requests it works on at once
 * @param slotTokens how many tokens one request may hold, prompt and answer together
 */
public record LocalEngine(
        String name, Path home, int port, String model, Path modelFolder, int slots, int slotTokens, Path logFile) {

    /** The largest LoRA rank that a vLLM started here accepts. */
    public static final int LARGEST_RANK = 64;

    /** Beyond this many models and adapters, the one used longest ago is unloaded until it is asked for again. */
    private static final int MOST_LOADED = 4;

    /** Seconds that the router waits for a model's process. Callers have deadlines of their own. */
    private static final int ROUTER_TIMEOUT = 3600;

    private static final int QUANTIZED_BLOCK = 32;

    /** llama-server in router mode, where each adapter is a process of its own that shares the mapped weights. */
    public Launch onLlamaServer(String program, Path gguf, Quantization quantization) {
        EngineFolder folder = new EngineFolder(home, port);
        folder.writePresets(model, modelFolder, gguf);
        List<String> command = new ArrayList<>(List.of(program, "--metrics", "--no-webui", "--offline"));
        option(command, "--host", "127.0.0.1");
        option(command, "--port", port);
        option(command, "--models-preset", EngineFolder.PRESETS);
        option(command, "--models-max", MOST_LOADED);
        option(command, "--parallel", slots);
        option(command, "--ctx-size", (long) slots * slotTokens);
        // Every open request holds a thread, and one without a thread is not even queued.
        option(command, "--threads-http", 2 * slots + 16);
        option(command, "--timeout", ROUTER_TIMEOUT);
        // By default up to 8 GiB of memory goes to the prompts of idle slots.
        option(command, "--cache-ram", 0);
        option(command, "--reasoning", "off");
        option(command, "--threads", threads());
        command.addAll(attentionOptions(quantization));
        Map<String, String> environment = Map.of(
                "LLAMA_API_KEY", folder.ensureApiKey(),
                // The router would also offer every GGUF file in the user's own download cache.
                "LLAMA_CACHE", folder.path().resolve("downloads").toString());
        return new Launch(name, command, environment, folder.path(), logFile).withVariables(threadVariables());
    }

    /**
     * vLLM, which takes adapters at run time.
     *
     * @param program the words that start vLLM's server, such as {@code vllm serve}
     * @param loader a value of vLLM's {@code --load-format}
     */
    public Launch onVllm(List<String> program, String loader, boolean takesAdapters) {
        return onVllmBehindATunnel(program, loader, takesAdapters, port);
    }

    /** vLLM on a host, whose loopback port a tunnel brings to this engine's. The model's folder is the host's. */
    public Launch onVllmBehindATunnel(List<String> program, String loader, boolean takesAdapters, int portThere) {
        EngineFolder folder = new EngineFolder(home, port);
        return vllm(
                program,
                loader,
                takesAdapters,
                new Listener("127.0.0.1", portThere, folder.ensureApiKey()),
                folder.path());
    }

    /** vLLM in a pod. The services share no home there, so its key is one that all of them are given. */
    public Launch onVllmInAPod(
            List<String> program, String loader, boolean takesAdapters, String key, Path sharedFolder) {
        return vllm(program, loader, takesAdapters, new Listener("0.0.0.0", port, key), sharedFolder);
    }

    private record Listener(String address, int port, String key) {}

    private Launch vllm(
            List<String> program, String loader, boolean takesAdapters, Listener listener, Path workingFolder) {
        List<String> command = new ArrayList<>(program);
        // The serve command takes the model by position, and the module behind it only as an option.
        if (!command.contains("serve")) {
            command.add("--model");
        }
        int modelPosition = command.contains("serve") ? command.indexOf("serve") + 1 : command.size();
        command.add(modelPosition, modelFolder.toString());
        option(command, "--served-model-name", model);
        option(command, "--host", listener.address());
        option(command, "--port", listener.port());
        option(command, "--max-num-seqs", slots);
        option(command, "--max-model-len", slotTokens);
        option(command, "--load-format", loader);
        if (takesAdapters) {
            command.add("--enable-lora");
            option(command, "--max-lora-rank", LARGEST_RANK);
        }
        Map<String, String> environment = Map.of(
                "VLLM_API_KEY", listener.key(),
                "VLLM_ALLOW_RUNTIME_LORA_UPDATING", takesAdapters ? "1" : "0",
                "VLLM_HOST_IP", "127.0.0.1",
                "VLLM_NO_USAGE_STATS", "1",
                // vLLM renames its workers, which would wipe the variable by which the launcher knows them.
                "SPT_NOENV", "1");
        return VllmMiddleware.KEY_CHECK.addTo(new Launch(name, command, environment, workingFolder, logFile));
    }

    /** The KV cache is as precise as the weights. At 8 bits it takes half the memory, and a CPU reads it faster. */
    private List<String> attentionOptions(Quantization quantization) {
        return switch (quantization) {
            case Q4_0, Q8_0 -> headSize() % QUANTIZED_BLOCK == 0 ? attention("q8_0", "on") : List.of();
            case F16 -> List.of();
            case F32 -> attention("f32", "off");
        };
    }

    private static List<String> attention(String cacheType, String flash) {
        return List.of("--cache-type-k", cacheType, "--cache-type-v", cacheType, "--flash-attn", flash);
    }

    private int headSize() {
        JsonNode config = JsonMapper.shared().readTree(modelFolder.resolve("config.json"));
        int heads = config.path("num_attention_heads").asInt(1);
        return (config.hasNonNull("head_dim")
                ? config.path("head_dim").asInt()
                : config.path("hidden_size").asInt(0) / heads);
    }

    /**
     * The threads meet hundreds of times for each token. By default one that waits spins for milliseconds, and on a busy
     * machine it thereby keeps the core from the very thread that it waits for. The operator's own variables stand.
     */
    private static Map<String, String> threadVariables() {
        Map<String, String> variables = new HashMap<>(Map.of(
                // Only GCC's OpenMP reads this. LLVM's was slower still on a busy machine when it was told to sleep.
                "GOMP_SPINCOUNT",
                "0",
                // MKL, which multiplies large batches, goes by this and not by --threads.
                "OMP_NUM_THREADS",
                Integer.toString(threads())));
        variables.keySet().removeAll(System.getenv().keySet());
        return variables;
    }

    /** llama-server counts the host's cores even in a container. On a large machine half are hyperthreads. */
    private static int threads() {
        int processors = Runtime.getRuntime().availableProcessors();
        return Math.max(Math.min(processors, 4), processors / 2);
    }

    private static void option(List<String> command, String name, Object value) {
        command.addAll(List.of(name, value.toString()));
    }
}
