package dev.tadka.bench;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.BooleanSupplier;

/** A server that a benchmark runs for a while. Closing it ends all its processes, and so does Ctrl-C. */
public final class BackgroundServer implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(20);
    private static final Duration LONGEST_START = Duration.ofMinutes(60);
    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final int LINES_SHOWN = 20;

    private final Launched process;
    private final Thread onExit;

    public BackgroundServer(Launch launch, Path scratch) {
        Launched started = new LocalLauncher(scratch.resolve("processes")).start(launch);
        this.process = started;
        this.onExit = new Thread(() -> started.stop(GRACE));
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    public long pid() {
        return process.pid();
    }

    public void await(BooleanSupplier ready) throws InterruptedException {
        long started = System.nanoTime();
        while (!ready.getAsBoolean()) {
            if (!process.isAlive() || System.nanoTime() - started > LONGEST_START.toNanos()) {
                throw new BenchmarkFailed(process.name() + " did not start:\n" + process.logTail(LINES_SHOWN));
            }
            Thread.sleep(POLL);
        }
    }

    @Override
    public void close() {
        process.remove(GRACE);
        Runtime.getRuntime().removeShutdownHook(onExit);
    }
}
