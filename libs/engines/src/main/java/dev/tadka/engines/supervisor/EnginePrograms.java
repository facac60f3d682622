package dev.tadka.engines.supervisor;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.launch.kubernetes.KubernetesAccess;
import dev.tadka.launch.ssh.Ssh;
import dev.tadka.system.ShortProgram;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What starts each engine: {@code TADKA_LLAMA_SERVER} is a program, and {@code TADKA_VLLM} a command's words.
 *
 *
 * @param vllmPython the Python that has vLLM; empty for the one beside its program
 * @param hubVariables what a host needs to fetch the same model as this machine would
 * @param podKey the key of the servers in pods; empty where none is set
 */
public record EnginePrograms(
        String llamaServer,

        List<String> vllm,
        String vllmPython,
        Ssh ssh,
        KubernetesAccess cluster,
        Map<String, String> hubVariables,
        String podKey)
        implements AutoCloseable {

    public static EnginePrograms from(Function<String, @Nullable String> settings) {
        List<String> vllm =
                List.of(setting(settings, "tadka.vllm", "vllm serve").split("\\s+"));
        String python = vllm.stream()
                .filter(word -> word.matches("([^=]*/)?python[\\d.]*"))
                .findFirst()
                .orElse("");
        return new EnginePrograms(
                setting(settings, "tadka.llama-server", "llama-server"),
                vllm,
                setting(settings, "TADKA_VLLM_PYTHON", python),
                Ssh.configured(settings),
                new KubernetesAccess(settings),
                Stream.of("HF_TOKEN", "HF_ENDPOINT")
                        .filter(name -> settings.apply(name) != null)
                        .collect(Collectors.toUnmodifiableMap(name -> name, name -> setting(settings, name, ""))),
                setting(settings, "TADKA_BACKEND_KEY", ""));
    }

    boolean llamaServerHasGpu() {
        try {
            return ShortProgram.run(List.of(llamaServer, "--list-devices"), Duration.ofMinutes(1))
                    .text()
                    .lines()
                    .anyMatch(line -> line.strip().matches("(CUDA|Vulkan)\\d+:.*"));
        } catch (IOException cannotRun) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    @Override
    public void close() {
        cluster.close();
    }

    /** Leaves out the secrets. */
    @Override
    public String toString() {
        return llamaServer + ", " + vllm + ", " + ssh;
    }

    private static String setting(Function<String, @Nullable String> settings, String name, String otherwise) {
        String value = requireNonNullElse(settings.apply(name), "").strip();
        return value.isEmpty() ? otherwise : value;
    }
}
