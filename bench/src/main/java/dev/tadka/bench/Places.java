package dev.tadka.bench;

import java.nio.file.Path;
import java.util.Optional;

/** The folders and programs that {@code ./tadka} names in the environment. */
public final class Places {
    private Places() {}

    public static Optional<String> setting(String variable) {
        return Optional.ofNullable(System.getenv(variable)).filter(value -> !value.isBlank());
    }

    public static Path home() {
        return setting("TADKA_HOME").map(Path::of).orElse(inUserHome(".tadka"));
    }

    public static Path cache() {
        return setting("TADKA_CACHE").map(Path::of).orElse(inUserHome(".cache/tadka"));
    }

    /** The folder for unfinished work under the artifact root. */
    public static Path workRoot() {
        return setting("TADKA_ARTIFACTS")
                .map(Path::of)
                .orElse(home().resolve("artifacts"))
                .resolve("work");
    }

    public static String python() {
        return setting("TADKA_PYTHON").orElse("python3");
    }

    public static String uv() {
        return setting("TADKA_UV").orElse("uv");
    }

    private static Path inUserHome(String name) {
        return Path.of(System.getProperty("user.home"), name);
    }
}
