package dev.tadka.engines.local;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tadka.launch.Launch;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Adds one of our Python modules to a vLLM. Its source travels in the environment and is written out where vLLM starts,
 * since a host or a container has none of this machine's files.
 */
enum VllmMiddleware {
    /** Puts every route behind the key. */
    KEY_CHECK("tadka_key_check", "KeyCheck"),
    /** Keeps the KV cache on disk private and within its bounds. */
    KV_CACHE_BOUNDS("tadka_kv_cache", "Bounds");

    private static final String UNPACK_AND_RUN = """
            set -e
            folder="${TADKA_CACHE:-$PWD}/vllm-middleware"
            mkdir -p "$folder"
            draft=$(mktemp "$folder/draft.XXXXXX")
            printenv "$0" >"$draft"
            mv -f "$draft" "$folder/$0.py"
            export PYTHONPATH="$folder${PYTHONPATH:+:$PYTHONPATH}"
            exec "$@"
            """.strip().replace("\n", "; ");

    private final String module;
    private final String type;

    VllmMiddleware(String module, String type) {
        this.module = module;
        this.type = type;
    }

    Launch addTo(Launch vllm) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", UNPACK_AND_RUN, module));
        command.addAll(vllm.command());
        command.addAll(List.of("--middleware", module + "." + type));
        return vllm.withCommand(command).withVariables(Map.of(module, source()));
    }

    private String source() {
        try (InputStream source = requireNonNull(VllmMiddleware.class.getResourceAsStream(module + ".py"))) {
            return new String(source.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
