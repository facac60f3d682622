package dev.tadka.bench;

import dev.tadka.contract.install.HomeLayout;
import java.nio.file.Path;
import java.util.Optional;

/** The folders and programs that {@code ./tadka} names in the environment. */
public final class BenchmarkFolders {
    private BenchmarkFolders() {}

    public static Optional<String> setting(String variable) {
        return Optional.ofNullable(System.getenv(variable)).filter(value -> !value.isBlank());
    }

    public static Path home() {
        return HomeLayout.fromEnvironment().home();
    }

    public static Path cache() {
        return HomeLayout.fromEnvironment().cache();
    }

    /** The folder for unfinished work under the artifact root. */
    public static Path workRoot() {
        return HomeLayout.fromEnvironment().workRoot();
    }

    public static String python() {
        return setting("TADKA_PYTHON").orElse("python3");
    }

    public static String uv() {
        return setting("TADKA_UV").orElse("uv");
    }
}
