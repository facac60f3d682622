package dev.tadka.platform.install;

import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.install.Service;
import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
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
        HomeLayout layout =
                HomeLayout.from(name -> given(settings, name.toLowerCase(Locale.ROOT).replace('_', '.')));
        return new Install(
                layout.home(),
                layout.cache(),
                layout.artifactRoot(),
                layout.lexiconFolder(),
                settings.getProperty("tadka.python", "python3"),
                settings.getProperty("tadka.port", Integer.class, Service.DEFAULT_BASE_PORT),
                given(settings, "tadka.backend-url").map(URI::create));
    }

    /** The records of every long-lived process that a service starts. */
    public Path processRecords() {
        return HomeLayout.processRecords(home);
    }

    public Path logs() {
        return HomeLayout.logs(home);
    }

    /** Unfinished work. It lies under the artifact root so that another replica can carry it on. */
    public Path workRoot() {
        return HomeLayout.workRoot(artifactRoot);
    }

    private static Optional<String> given(PropertyResolver settings, String name) {
        return Optional.ofNullable(settings.getProperty(name)).filter(value -> !value.isBlank());
    }
}
