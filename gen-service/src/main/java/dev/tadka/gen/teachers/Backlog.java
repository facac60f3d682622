package dev.tadka.gen.teachers;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Optional;

/** The work that is left. Each free slot takes the next piece, so a slow teacher simply takes less. */
final class Backlog {
    private final Iterator<PendingRow> fresh;
    private final Deque<PendingRow> returned = new ArrayDeque<>();
    private int taken;

    Backlog(Iterator<PendingRow> fresh) {
        this.fresh = fresh;
    }

    /** Waits while others hold work that may come back. Empty means that all is done. */
    synchronized Optional<PendingRow> take() throws InterruptedException {
        while (returned.isEmpty() && !fresh.hasNext()) {
            if (taken == 0) {
                return Optional.empty();
            }
            wait();
        }
        taken++;
        return Optional.of(returned.isEmpty() ? fresh.next() : returned.remove());
    }

    synchronized boolean isDone() {
        return taken == 0 && returned.isEmpty() && !fresh.hasNext();
    }

    /** Ends a taken attempt, and queues what follows from it: itself, or its row's next attempt. */
    synchronized void finish(Optional<PendingRow> sequel) {
        sequel.ifPresent(returned::add);
        taken--;
        notifyAll();
    }
}
