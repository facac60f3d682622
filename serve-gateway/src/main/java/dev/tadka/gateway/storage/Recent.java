package dev.tadka.gateway.storage;

import java.time.Duration;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.transaction.TransactionException;

/**
 * A value from the database that is at most a second old, so that requests need no query and another replica's change
 * is still seen. While the database is away the last value serves.
 */
public final class Recent<T> {
    private static final long FRESH_NANOS = Duration.ofSeconds(1).toNanos();

    private record Reading<T>(T value, long atNanos) {}

    private final Supplier<T> source;
    private final ReentrantLock reading = new ReentrantLock();
    private volatile @Nullable Reading<T> last;

    public Recent(Supplier<T> source) {
        this.source = source;
    }

    public T get() {
        Reading<T> known = last;
        if (known == null) {
            return reread();
        }
        if (System.nanoTime() - known.atNanos() < FRESH_NANOS || !reading.tryLock()) {
            return known.value();
        }
        try {
            return reread();
        } catch (DataAccessException | TransactionException databaseAway) {
            last = new Reading<>(known.value(), System.nanoTime());
            return known.value();
        } finally {
            reading.unlock();
        }
    }

    /** Call this after a change, so that the next request sees it. */
    public T reread() {
        reading.lock();
        try {
            T value = source.get();
            last = new Reading<>(value, System.nanoTime());
            return value;
        } finally {
            reading.unlock();
        }
    }
}
