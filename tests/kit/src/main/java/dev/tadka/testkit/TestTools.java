package dev.tadka.testkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** What {@code ./tadka test} names in the environment. Under plain Maven or an IDE, the bootstrap is asked for it. */
public final class TestTools {

    /** The bootstrap keeps a server up until its input closes, so the process is held for the life of this JVM. */
    private record ProvidedTool(String value, Process bootstrap) {}

    private static final Map<String, ProvidedTool> PROVIDED = new HashMap<>();

    private TestTools() {}

    public static synchronized String get(String variable) {
        String given = System.getenv(variable);
        return given != null
                ? given
                : PROVIDED.computeIfAbsent(variable, TestTools::ask).value();
    }

    private static ProvidedTool ask(String variable) {
        Path folder = Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
                .map(each -> each.resolve("bootstrap"))
                .filter(Files::isDirectory)
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("Run the tests inside the checkout, or set " + variable));
        try {
            Process bootstrap = new ProcessBuilder("python3", "-m", "tadka_bootstrap.provide", variable)
                    .directory(folder.toFile())
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start();
            String value = bootstrap.inputReader().readLine();
            if (value == null) {
                throw new IllegalStateException("Cannot set up " + variable + ". The reason is on standard error.");
            }
            return new ProvidedTool(value, bootstrap);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
