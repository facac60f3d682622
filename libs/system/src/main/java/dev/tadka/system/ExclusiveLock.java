package dev.tadka.system;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.ReentrantLock;

/** A lock on a file, held against other processes and other threads alike. It ends with its holder's process. */
public final class ExclusiveLock implements AutoCloseable {

    // The operating system's lock belongs to the whole process, so threads take turns here first.
    private static final Map<Path, ReentrantLock> TURNS = new ConcurrentHashMap<>();

    private final ReentrantLock turn;
    private final FileChannel channel;

    private ExclusiveLock(ReentrantLock turn, FileChannel channel) {
        this.turn = turn;
        this.channel = channel;
    }

    /** Waits for the lock. The folder must exist. Not reentrant. */
    public static ExclusiveLock acquire(Path folder, String fileName) throws IOException {
        Path file = folder.toRealPath().resolve(fileName);
        ReentrantLock turn = TURNS.computeIfAbsent(file, _ -> new ReentrantLock());
        turn.lock();
        boolean acquired = false;
        try {
            ExclusiveLock lock = new ExclusiveLock(turn, lockedChannel(file));
            acquired = true;
            return lock;
        } finally {
            if (!acquired) {
                turn.unlock();
            }
        }
    }

    private static FileChannel lockedChannel(Path file) throws IOException {
        FileChannel channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
        try {
            channel.lock();
            return channel;
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    @Override
    public void close() throws IOException {
        try {
            channel.close();
        } finally {
            turn.unlock();
        }
    }
}
