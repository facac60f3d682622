package dev.tadka.gen.dataset;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import javax.sql.DataSource;

/**
 * Lets one job at a time work on an input key, across replicas, so that two equal requests do not both ask the
 * teacher. It is a PostgreSQL advisory lock, which a crash releases.
 */
final class KeyLock implements AutoCloseable {
    private static final Duration PAUSE = Duration.ofMillis(500);

    private final Connection connection;
    private final String key;

    KeyLock(DataSource database, String key) throws SQLException {
        this.connection = database.getConnection();
        this.key = key;
    }

    void acquire(Runnable whenWaiting) throws SQLException, InterruptedException {
        for (boolean first = true; !call("SELECT pg_try_advisory_lock(hashtextextended(?, 0))"); first = false) {
            if (first) {
                whenWaiting.run();
            }
            Thread.sleep(PAUSE);
        }
    }

    @Override
    public void close() throws SQLException {
        try (connection) {
            call("SELECT pg_advisory_unlock(hashtextextended(?, 0))");
        }
    }

    private boolean call(String sql) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            statement.setString(1, key);
            try (ResultSet result = statement.executeQuery()) {
                return result.next() && result.getBoolean(1);
            }
        }
    }
}
