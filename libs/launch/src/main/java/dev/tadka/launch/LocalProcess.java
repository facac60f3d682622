package dev.tadka.launch;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.system.LastLines;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.locks.LockSupport;

/** A launch on this machine. All its state is in the record folder and the process table. */
record LocalProcess(ProcessRecord launch, RecordFolder records, ProcessTable table) implements Launched {

    private static final Duration POLL = Duration.ofMillis(50);
    private static final Duration WATCHER_LIMIT = Duration.ofSeconds(10);
    private static final int TAIL_BYTES = 64 * 1024;

    @Override
    public String name() {
        return launch.name();
    }

    @Override
    public long pid() {
        return launch.command().pid();
    }

    @Override
    public Instant startedAt() {
        return launch.startedAt();
    }

    @Override
    public Path logFile() {
        return launch.logFile();
    }

    @Override
    public Map<String, String> labels() {
        return launch.labels();
    }

    @Override
    public boolean isAlive() {
        return table.isAlive(launch.command());
    }

    @Override
    public OptionalInt exitCode() {
        if (isAlive()) {
            return OptionalInt.empty();
        }
        // The watcher writes the code just after the command ends, and then ends too.
        long started = System.nanoTime();
        while (table.isAlive(launch.watcher()) && System.nanoTime() - started < WATCHER_LIMIT.toNanos()) {
            LockSupport.parkNanos(POLL.toNanos());
        }
        return records.exitCode(launch);
    }

    @Override
    public boolean awaitExit(Duration limit) throws InterruptedException {
        return Polling.until(() -> !isAlive(), limit, POLL);
    }

    @Override
    public String logTail(int lines) {
        try (RandomAccessFile log = new RandomAccessFile(logFile().toFile(), "r")) {
            long end = log.length();
            long start = Math.max(launch.logOffset() <= end ? launch.logOffset() : 0, end - TAIL_BYTES);
            byte[] tail = new byte[(int) (end - start)];
            log.seek(start);
            log.readFully(tail);
            return LastLines.of(new String(tail, UTF_8).lines().toList(), lines);
        } catch (IOException e) {
            return "";
        }
    }

    @Override
    public void stop(Duration grace) {
        new ProcessTree(table, launch).stop(grace);
    }

    @Override
    public void remove(Duration grace) {
        stop(grace);
        // A file lock cannot be taken by an interrupted thread.
        boolean interrupted = Thread.interrupted();
        try (var _ = records.lock()) {
            records.drop(launch);
        } catch (IOException e) {
            throw new LaunchFailed("The record of " + name() + " could not be removed: " + e, e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
