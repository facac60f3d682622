package dev.tadka.train.tracking;

import dev.tadka.train.tracking.LogDestination.Ending;
import dev.tadka.train.tracking.LogDestination.StepFigures;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Takes figures to one destination on a thread of its own, and keeps them for as long as that fails or hangs. */
final class LogCourier {
    private static final int MOST_WAITING = 100_000;
    /** MLflow takes 1,000 values in a request. */
    private static final int STEPS_AT_ONCE = 100;

    private static final int PAUSES_AFTER_A_FAILURE = 10;

    private final LogDestination destination;
    private final Duration pause;
    private final Consumer<String> complaints;
    private final BlockingQueue<StepFigures> waiting = new LinkedBlockingQueue<>(MOST_WAITING);
    private final AtomicBoolean complained = new AtomicBoolean();
    private final CountDownLatch ended = new CountDownLatch(1);
    private final Thread thread =
            Thread.ofPlatform().name("training-log").daemon().unstarted(this::deliver);
    private volatile @Nullable Ending ending;

    private LogCourier(LogDestination destination, Duration pause, Consumer<String> complaints) {
        this.destination = destination;
        this.pause = pause;
        this.complaints = complaints;
    }

    /** @param complaints hears of the first trouble only */
    static LogCourier start(LogDestination destination, Duration pause, Consumer<String> complaints) {
        LogCourier courier = new LogCourier(destination, pause, complaints);
        courier.thread.start();
        return courier;
    }

    void add(StepFigures step) {
        if (!waiting.offer(step)) {
            complain("it takes the figures more slowly than they come");
        }
    }

    /** What still waits gets one more try, which goes on in the background if it outlasts the limit. */
    void end(Ending how, Duration limit) {
        ending = how;
        ended.countDown();
        try {
            if (!thread.join(limit)) {
                complain("it has not taken the last figures yet");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private void deliver() {
        List<StepFigures> batch = new ArrayList<>();
        try {
            while (true) {
                Ending last = ending;
                boolean delivered = tryToDeliver(batch, last);
                if (last != null) {
                    return;
                }
                var _ = ended.await(pause.toMillis() * (delivered ? 1 : PAUSES_AFTER_A_FAILURE), TimeUnit.MILLISECONDS);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** A batch that was not taken is left in the list. */
    private boolean tryToDeliver(List<StepFigures> batch, @Nullable Ending last) throws InterruptedException {
        try {
            while (!batch.isEmpty() || waiting.drainTo(batch, STEPS_AT_ONCE) > 0) {
                destination.write(batch);
                batch.clear();
            }
            if (last != null) {
                destination.end(last);
            }
            return true;
        } catch (IOException | RuntimeException fault) {
            // The file system's exceptions give their cause by their class, and only a path as their message.
            complain(fault.getClass() == IOException.class ? String.valueOf(fault.getMessage()) : fault.toString());
            return false;
        }
    }

    private void complain(String cause) {
        if (!complained.getAndSet(true)) {
            complaints.accept("Logging to " + destination.place() + " is held up: " + cause
                    + ". Training does not wait for it, and figures that it has not taken by the end may be lost");
        }
    }
}
