package dev.tadka.console.engine;

import java.util.List;
import org.springframework.core.env.PropertyResolver;

/** What starts each engine: {@code TADKA_LLAMA_SERVER} is a program, and {@code TADKA_VLLM} a command's words. */
record EnginePrograms(String llamaServer, List<String> vllm) {

    static EnginePrograms from(PropertyResolver settings) {
        return new EnginePrograms(
                setting(settings, "tadka.llama-server", "llama-server"),
                List.of(setting(settings, "tadka.vllm", "vllm serve").split("\\s+")));
    }

    private static String setting(PropertyResolver settings, String name, String otherwise) {
        String value = settings.getProperty(name, "").strip();
        return value.isEmpty() ? otherwise : value;
    }
}
