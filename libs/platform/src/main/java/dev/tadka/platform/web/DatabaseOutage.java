package dev.tadka.platform.web;

import java.sql.SQLException;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.dao.DataAccessResourceFailureException;
import org.springframework.transaction.CannotCreateTransactionException;

/** Tells a database that is away, which is worth another try, from a statement that is at fault. */
public final class DatabaseOutage {

    private DatabaseOutage() {}

    public static boolean caused(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .anyMatch(cause -> cause instanceof DataAccessResourceFailureException
                        || cause instanceof CannotCreateTransactionException
                        || (cause instanceof SQLException sql && lostItsConnection(sql)));
    }

    /**
     * When a transaction of JPA loses its connection, all that comes out is a general failure to commit, or to roll
     * back on the connection that the pool has closed.
     */
    private static boolean lostItsConnection(SQLException fault) {
        String state = String.valueOf(fault.getSQLState());
        return state.startsWith("08") || state.startsWith("57P") || "Connection is closed".equals(fault.getMessage());
    }
}
