package dev.tadka.testkit;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;

/** A whole service in this JVM, on a free port, with a database and a home folder of its own. */
public final class RunningService implements AutoCloseable {

    private static final Map<Class<?>, RunningService> SHARED = new HashMap<>();

    private final Class<?> application;
    private final Map<String, String> settings;
    private ConfigurableApplicationContext context;

    private RunningService(Class<?> application, Map<String, String> settings) {
        this.application = application;
        this.settings = settings;
        this.context = boot();
    }

    /** The one instance that all test classes of a module use, since starting one takes seconds. */
    public static synchronized RunningService shared(Class<?> application, Map<String, String> settings) {
        return SHARED.computeIfAbsent(application, _ -> start(application, settings));
    }

    public static RunningService start(Class<?> application, Map<String, String> settings) {
        Map<String, String> all = new HashMap<>(settings);
        all.putIfAbsent("server.port", "0");
        all.putIfAbsent("tadka.token", UUID.randomUUID().toString());
        all.computeIfAbsent("tadka.database-url", _ -> TestDatabase.create());
        all.computeIfAbsent("tadka.home", _ -> temporaryHome().toString());
        return new RunningService(application, all);
    }

    public Api api() {
        return new Api(
                URI.create("http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port")),
                requireNonNull(settings.get("tadka.token")));
    }

    public <T> T bean(Class<T> type) {
        return context.getBean(type);
    }

    public Path home() {
        return Path.of(requireNonNull(settings.get("tadka.home")));
    }

    /** Shuts down gracefully and starts again on the same data. The port changes. */
    public void restart() {
        context.close();
        context = boot();
    }

    @Override
    public void close() {
        context.close();
    }

    private ConfigurableApplicationContext boot() {
        return new SpringApplicationBuilder(application)
                .run(Stream.concat(
                                Stream.of("--spring.main.keep-alive=false"),
                                settings.entrySet().stream().map(each -> "--" + each.getKey() + "=" + each.getValue()))
                        .toArray(String[]::new));
    }

    // Under the module's build folder, where it can be looked at after a failure.
    private static Path temporaryHome() {
        try {
            return Files.createTempDirectory(
                    Files.createDirectories(Path.of("target", "homes").toAbsolutePath()), "home");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
