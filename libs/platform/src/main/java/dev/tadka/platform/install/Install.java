package dev.tadka.platform.install;

import java.net.URI;
import java.nio.file.Path;
import java.util.Optional;
import org.springframework.core.env.PropertyResolver;

/**
 * The folders and addresses of this install, from the {@code TADKA_*} variables.
 *
 * @param basePort the gateway's port; all others follow it
 * @param backendUrl the vLLM that is the student, when someone else runs it
 */
public record Install(
        Path home,
        Path cache,
        Path artifactRoot,
        Path lexiconFolder,
        String python,
        int basePort,
        Optional<URI> backendUrl) {

    static Install from(PropertyResolver settings) {
        Path user = Path.of(System.getProperty("user.home"));
        Path home = folder(settings, "tadka.home", user.resolve(".tadka"));
        return new Install(
                home,
                folder(settings, "tadka.cache", user.resolve(".cache/tadka")),
                folder(settings, "tadka.artifacts", home.resolve("artifacts")),
                folder(settings, "tadka.lexicon", home.resolve("lexicon")),
                settings.getProperty("tadka.python", "python3"),
                settings.getProperty("tadka.port", Integer.class, 8080),
                given(settings, "tadka.backend-url").map(URI::create));
    }

    /** The records of every long-lived process that a service starts. */
    public Path processRecords() {
        return home.resolve("run/processes");
    }

    public Path logs() {
        return home.resolve("logs");
    }

    /** Unfinished work. It lies under the artifact root so that another replica can carry it on. */
    public Path workRoot() {
        return artifactRoot.resolve("work");
    }

    private static Path folder(PropertyResolver settings, String name, Path otherwise) {
        return given(settings, name)
                .map(Path::of)
                .orElse(otherwise)
                .toAbsolutePath()
                .normalize();
    }

    private static Optional<String> given(PropertyResolver settings, String name) {
        return Optional.ofNullable(settings.getProperty(name)).filter(value -> !value.isBlank());
    }
}
