package dev.tadka.platform.install;

import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.install.Service;
import java.net.URI;
import java.util.Locale;
import java.util.Optional;
import org.springframework.core.env.PropertyResolver;

/**
 * The folders and addresses of this install, from the {@code TADKA_*} variables.
 *
 * @param basePort the gateway's port; all others follow it
 * @param backendUrl the vLLM that is the student, when someone else runs it
 */
public record Install(HomeLayout folders, String python, int basePort, Optional<URI> backendUrl) {

    static Install from(PropertyResolver settings) {
        return new Install(
                HomeLayout.from(
                        name -> given(settings, name.toLowerCase(Locale.ROOT).replace('_', '.'))),
                settings.getProperty("tadka.python", "python3"),
                settings.getProperty("tadka.port", Integer.class, Service.DEFAULT_BASE_PORT),
                given(settings, "tadka.backend-url").map(URI::create));
    }

    private static Optional<String> given(PropertyResolver settings, String name) {
        return Optional.ofNullable(settings.getProperty(name)).filter(value -> !value.isBlank());
    }
}
