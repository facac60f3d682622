package dev.tadka.engines.supervisor;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.launch.ssh.Ssh;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What starts each engine: {@code TADKA_LLAMA_SERVER} is a program, and {@code TADKA_VLLM} a command's words.
 *
 * @param hubVariables what a host needs to fetch the same model as this machine would
 */
public record EnginePrograms(String llamaServer, List<String> vllm, Ssh ssh, Map<String, String> hubVariables) {

    public static EnginePrograms from(Function<String, @Nullable String> settings) {
        return new EnginePrograms(
                setting(settings, "tadka.llama-server", "llama-server"),
                List.of(setting(settings, "tadka.vllm", "vllm serve").split("\\s+")),
                Ssh.configured(settings),
                Stream.of("HF_TOKEN", "HF_ENDPOINT")
                        .filter(name -> settings.apply(name) != null)
                        .collect(Collectors.toUnmodifiableMap(name -> name, name -> setting(settings, name, ""))));
    }

    /** Leaves out the token. */
    @Override
    public String toString() {
        return llamaServer + ", " + vllm + ", " + ssh;
    }

    private static String setting(Function<String, @Nullable String> settings, String name, String otherwise) {
        String value = requireNonNullElse(settings.apply(name), "").strip();
        return value.isEmpty() ? otherwise : value;
    }
}
