package dev.tadka.engines;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import dev.tadka.testkit.TestTools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** The tools that {@code ./tadka test} provides. */
final class Workbench {

    static final String SMALLEST_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct";
    static final String PYTHON = TestTools.get("TADKA_PYTHON");
    static final Path CACHE = Path.of(TestTools.get("TADKA_CACHE"));

    /** The installation that starts the engines, and that the gateway belongs to. */
    static final Path HOME = folder("home");

    private Workbench() {}

    static String variable(String name, String otherwise) {
        return requireNonNullElse(System.getenv(name), otherwise);
    }

    /** Under the module's build folder, where it can be looked at after a failure. */
    static Path folder(String purpose) {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "work").toAbsolutePath()), purpose);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Fails with the command's output. */
    static void run(Map<String, String> environment, String... command) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        builder.environment().putAll(environment);
        Process process = builder.start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException(String.join(" ", command) + " failed:\n" + output);
        }
    }
}
