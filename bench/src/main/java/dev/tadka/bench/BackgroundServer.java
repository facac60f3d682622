package dev.tadka.bench;

import dev.tadka.launch.Launch;
import dev.tadka.launch.Launched;
import dev.tadka.launch.LocalLauncher;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A server that a benchmark runs for a while. Closing it ends all its processes, and so does Ctrl-C. */
public final class BackgroundServer implements AutoCloseable {
    private static final Duration POLL = Duration.ofMillis(20);
    /** With the grace, a server that never starts has ended its benchmark within two minutes. */
    static final Duration LONGEST_START = Duration.ofSeconds(100);

    private static final Duration GRACE = Duration.ofSeconds(10);
    private static final int LINES_SHOWN = 20;

    private final Launched process;
    private final Thread onExit;
    private final long launchedNanos = System.nanoTime();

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
        await(ready, LONGEST_START);
    }

    /** The limit runs from the launch, and holds even while {@code ready} hangs on a server that only listens. */
    public void await(BooleanSupplier ready, Duration limit) throws InterruptedException {
        var answered = new CountDownLatch(1);
        Thread asker = Thread.ofVirtual().start(() -> {
            try {
                while (!ready.getAsBoolean()) {
                    Thread.sleep(POLL);
                }
                answered.countDown();
            } catch (InterruptedException givenUp) {
                Thread.currentThread().interrupt();
            }
        });
        try {
            while (!answered.await(POLL.toMillis(), TimeUnit.MILLISECONDS)) {
                boolean ended = !process.isAlive();
                if (ended || System.nanoTime() - launchedNanos > limit.toNanos()) {
                    throw new BenchmarkFailed("%s %s. %s"
                            .formatted(
                                    process.name(),
                                    ended ? "ended as it started" : "did not start in " + limit.toSeconds() + " s",
                                    lastWords()));
                }
            }
        } finally {
            asker.interrupt();
        }
    }

    private String lastWords() {
        String tail = process.logTail(LINES_SHOWN);
        return tail.isBlank() ? "It wrote nothing." : "Its last words:\n" + tail;
    }

    @Override
    public void close() {
        process.remove(GRACE);
        Runtime.getRuntime().removeShutdownHook(onExit);
    }
}
