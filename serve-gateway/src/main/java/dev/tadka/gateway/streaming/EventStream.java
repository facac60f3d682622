package dev.tadka.gateway.streaming;

import dev.tadka.contract.json.StoredJson;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Writes events from the request's own thread. A caller who has left is noticed only by writing, so a comment goes out
 * every second; once a write fails that thread is interrupted, which cancels its call to the model.
 */
public final class EventStream implements AutoCloseable {
    private static final Duration HEARTBEAT = Duration.ofSeconds(1);

    private final HttpServletResponse response;
    private final Thread owner = Thread.currentThread();
    private final CountDownLatch closed = new CountDownLatch(1);
    private boolean callerLeft;

    private EventStream(HttpServletResponse response) {
        this.response = response;
    }

    public static EventStream open(HttpServletResponse response) {
        response.setContentType("text/event-stream;charset=UTF-8");
        // Without this nginx holds the events back until the answer ends.
        response.setHeader("X-Accel-Buffering", "no");
        var stream = new EventStream(response);
        Thread.ofVirtual().name("heartbeat").start(stream::beat);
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
        closed.countDown();
        if (callerLeft) {
            var _ = Thread.interrupted();
        }
    }

    private void beat() {
        try {
            while (!closed.await(HEARTBEAT.toMillis(), TimeUnit.MILLISECONDS)) {
                write(":\n\n", true);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private synchronized void write(String text, boolean atOnce) {
        if (callerLeft || closed.getCount() == 0) {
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
