package dev.tadka.gateway.streaming;

import dev.tadka.contract.json.StoredJson;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Writes events from the request's own thread. A caller who has left is noticed only by writing, so a comment goes out
 * every second; once a write fails that thread is interrupted, which cancels its call to the model.
 */
public final class EventStream implements AutoCloseable {
    private static final Set<EventStream> OPEN = ConcurrentHashMap.newKeySet();

    static {
        var _ = Executors.newSingleThreadScheduledExecutor(
                        Thread.ofVirtual().name("heartbeat").factory())
                .scheduleWithFixedDelay(() -> OPEN.forEach(EventStream::beat), 1, 1, TimeUnit.SECONDS);
    }

    private final HttpServletResponse response;
    private final Thread owner = Thread.currentThread();
    private final AtomicBoolean beating = new AtomicBoolean();
    private boolean closed;
    private boolean callerLeft;

    private EventStream(HttpServletResponse response) {
        this.response = response;
    }

    public static EventStream open(HttpServletResponse response) {
        response.setContentType("text/event-stream;charset=UTF-8");
        // Without this nginx holds the events back until the answer ends.
        response.setHeader("X-Accel-Buffering", "no");
        var stream = new EventStream(response);
        OPEN.add(stream);
        return stream;
    }

    public void event(String name, Object data) {
        write("event: " + name + "\ndata: " + StoredJson.MAPPER.writeValueAsString(data) + "\n\n", true);
    }

    /** An event with no name, as OpenAI sends them. It may wait for a flush, or for the end of the request. */
    public void data(String line) {
        write("data: " + line + "\n\n", false);
    }

    public void flush() {
        write("", true);
    }

    @Override
    public synchronized void close() {
        closed = true;
        OPEN.remove(this);
        if (callerLeft) {
            var _ = Thread.interrupted();
        }
    }

    /** On a thread of its own, since a caller who has stopped reading holds a write up. */
    private void beat() {
        if (beating.compareAndSet(false, true)) {
            Thread.startVirtualThread(() -> {
                write(":\n\n", true);
                beating.set(false);
            });
        }
    }

    private synchronized void write(String text, boolean atOnce) {
        if (callerLeft || closed) {
            return;
        }
        try {
            response.getOutputStream().write(text.getBytes(StandardCharsets.UTF_8));
            if (atOnce) {
                response.flushBuffer();
            }
        } catch (IOException e) {
            callerLeft = true;
            owner.interrupt();
        }
    }
}
