package dev.tadka.console.engine;

import dev.tadka.launch.ssh.Ssh;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.core.env.PropertyResolver;

/**
 * What starts each engine: {@code TADKA_LLAMA_SERVER} is a program, and {@code TADKA_VLLM} a command's words.
 *
 * @param hubVariables what a host needs to fetch the same model as this machine would
 */
record EnginePrograms(String llamaServer, List<String> vllm, Ssh ssh, Map<String, String> hubVariables) {

    static EnginePrograms from(PropertyResolver settings) {
        return new EnginePrograms(
                setting(settings, "tadka.llama-server", "llama-server"),
                List.of(setting(settings, "tadka.vllm", "vllm serve").split("\\s+")),
                Ssh.configured(settings::getProperty),
                Stream.of("HF_TOKEN", "HF_ENDPOINT")
                        .filter(settings::containsProperty)
                        .collect(Collectors.toUnmodifiableMap(name -> name, settings::getRequiredProperty)));
    }

    /** Leaves out the token. */
    @Override
    public String toString() {
        return llamaServer + ", " + vllm + ", " + ssh;
    }

    private static String setting(PropertyResolver settings, String name, String otherwise) {
        String value = settings.getProperty(name, "").strip();
        return value.isEmpty() ? otherwise : value;
    }
}
