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
 * Puts every route of a vLLM behind its key, by a middleware. The middleware's source travels in the environment and is
 * written out where vLLM starts, since a host or a container has none of this machine's files.
 */
final class VllmKeyCheck {

    private static final String UNPACK_AND_RUN = """
            set -e
            folder="${TADKA_CACHE:-$PWD}/vllm-middleware"
            mkdir -p "$folder"
            draft=$(mktemp "$folder/draft.XXXXXX")
            printf %s "$TADKA_KEY_CHECK" >"$draft"
            mv -f "$draft" "$folder/tadka_key_check.py"
            export PYTHONPATH="$folder${PYTHONPATH:+:$PYTHONPATH}"
            exec "$@"
            """.strip().replace("\n", "; ");

    private VllmKeyCheck() {}

    static Launch addTo(Launch vllm) {
        List<String> command = new ArrayList<>(List.of("sh", "-c", UNPACK_AND_RUN, vllm.name()));
        command.addAll(vllm.command());
        command.addAll(List.of("--middleware", "tadka_key_check.KeyCheck"));
        return new Launch(vllm.name(), command, vllm.environment(), vllm.workingFolder(), vllm.logFile(), vllm.labels())
                .withVariables(Map.of("TADKA_KEY_CHECK", source()));
    }

    private static String source() {
        try (InputStream module = requireNonNull(VllmKeyCheck.class.getResourceAsStream("tadka_key_check.py"))) {
            return new String(module.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
