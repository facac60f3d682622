package dev.tadka.testkit;

import java.net.URI;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;

/** Empty databases on the real PostgreSQL that {@code ./tadka test} starts and throws away. */
public final class TestDatabase {

    private TestDatabase() {}

    /** Makes a database, and returns its address in the form of {@code TADKA_DATABASE_URL}. */
    public static String create() {
        String given = System.getenv("TADKA_TEST_DATABASE_URL");
        if (given == null) {
            throw new IllegalStateException("Run the tests with ./tadka test, or set TADKA_TEST_DATABASE_URL");
        }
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
