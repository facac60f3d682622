package dev.tadka.testkit;

import java.net.URI;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;
import org.testcontainers.postgresql.PostgreSQLContainer;

/**
 * Empty databases on a real PostgreSQL that ends with the tests: a container where there is a Docker engine, and
 * otherwise the install's own server. {@code TADKA_TEST_DATABASE_URL} names a server to use in place of either.
 */
public final class TestDatabase {
    private static final @Nullable String CHOSEN = System.getenv("TADKA_TEST_DATABASE_URL");

    private static @Nullable String preferred;

    private TestDatabase() {}

    /** Makes a database, and returns its address in the form of {@code TADKA_DATABASE_URL}. */
    public static synchronized String create() {
        if (preferred == null) {
            preferred = CHOSEN == null && DockerClientFactory.instance().isDockerAvailable() ? container() : local();
        }
        return createOn(preferred);
    }

    /** For a test of the install's own PostgreSQL programs, which must be of their server's version. */
    public static String createLocal() {
        return createOn(local());
    }

    private static String local() {
        return CHOSEN != null ? CHOSEN : TestTools.get("TADKA_SCRATCH_DATABASE_URL");
    }

    /** Testcontainers removes it when this JVM has ended. */
    private static String container() {
        var postgres = new PostgreSQLContainer("postgres:17.6")
                .withPassword(UUID.randomUUID().toString());
        postgres.setCommand("postgres", "-c", "fsync=off", "-c", "max_connections=200");
        postgres.start();
        return "postgresql://%s:%s@%s:%d/postgres"
                .formatted(
                        postgres.getUsername(),
                        postgres.getPassword(),
                        postgres.getHost(),
                        postgres.getMappedPort(PostgreSQLContainer.POSTGRESQL_PORT));
    }

    private static String createOn(String given) {
        URI server = URI.create(given);
        String[] credentials = server.getUserInfo().split(":", 2);
        String name = "test_" + UUID.randomUUID().toString().replace("-", "");
        String jdbcUrl = "jdbc:postgresql://" + server.getHost() + ":" + server.getPort() + server.getPath();
        try (var connection = DriverManager.getConnection(jdbcUrl, credentials[0], credentials[1]);
                var statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("Cannot make a test database on " + jdbcUrl, e);
        }
        return server.resolve("/" + name).toString();
    }
}
