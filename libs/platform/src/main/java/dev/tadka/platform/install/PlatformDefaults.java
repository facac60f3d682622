package dev.tadka.platform.install;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Map;
import org.springframework.boot.EnvironmentPostProcessor;
import org.springframework.boot.SpringApplication;
import org.springframework.core.env.ConfigurableEnvironment;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.io.support.ResourcePropertySource;

/** Adds the settings that all services share, beneath anything that a service or its operator sets. */
class PlatformDefaults implements EnvironmentPostProcessor {

    @Override
    public void postProcessEnvironment(ConfigurableEnvironment environment, SpringApplication application) {
        int port =
                Install.from(environment).basePort() + environment.getProperty("tadka.port-offset", Integer.class, 0);
        environment
                .getPropertySources()
                .addLast(new MapPropertySource(
                        "tadka-port",
                        Map.of(
                                "server.port",
                                port,
                                "management.metrics.system.diskspace.paths[0]",
                                Install.from(environment)
                                        .folders()
                                        .artifactRoot()
                                        .toString())));
        try {
            environment.getPropertySources().addLast(new ResourcePropertySource("classpath:tadka-platform.properties"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
