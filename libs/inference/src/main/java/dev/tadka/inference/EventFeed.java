package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.inference.InferenceFailed.Kind;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.time.Duration;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Reads server-sent events on a thread of its own, so that the caller can wait with a deadline or walk away. */
final class EventFeed {

    sealed interface Event {}

    record Data(String json) implements Event {}

    record Failure(RuntimeException cause) implements Event {}

    record End() implements Event {}

    record Silence() implements Event {}

    /** Sends the request and returns the body of its reply. */
    interface Source {
        InputStream open() throws IOException, InterruptedException;
    }

    private static final int MOST_UNREAD = 4096;
    private static final String DATA = "data:";

    private final BlockingQueue<Event> events = new LinkedBlockingQueue<>();
    private final Semaphore room = new Semaphore(MOST_UNREAD);
    private final Connection connection;
    private final Thread reader;

    EventFeed(Connection connection, Source source, Consumer<InferenceFailed> onFailure) {
        this.connection = connection;
        this.reader = Thread.ofVirtual().name("model-answer").start(() -> events.add(read(source, onFailure)));
    }

    Event next(Duration limit) throws InterruptedException {
        Event event = events.poll(TimeUnit.NANOSECONDS.convert(limit), TimeUnit.NANOSECONDS);
        if (event == null) {
            return new Silence();
        }
        room.release();
        return event;
    }

    boolean hasUnread() {
        return !events.isEmpty();
    }

    /** Drops the connection, which is how a server is told to stop writing. */
    void cancel() {
        reader.interrupt();
    }

    private Event read(Source source, Consumer<InferenceFailed> onFailure) {
        boolean ended = false;
        try (BufferedReader lines = new BufferedReader(new InputStreamReader(source.open(), UTF_8))) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                String data =
                        line.startsWith(DATA) ? line.substring(DATA.length()).strip() : "";
                // Reading on to the end of the body, past the end mark, leaves the connection fit for the next request.
                ended |= data.equals("[DONE]");
                if (!ended && !data.isEmpty()) {
                    room.acquire();
                    events.add(new Data(data));
                }
            }
            return new End();
        } catch (IOException e) {
            return ended
                    ? new End()
                    : new Failure(connection.failure(
                            Kind.BROKEN_ANSWER, "dropped the connection in the middle of its answer"));
        } catch (InterruptedException e) {
            return new Failure(connection.cancelled());
        } catch (InferenceFailed e) {
            onFailure.accept(e);
            return new Failure(e);
        } catch (RuntimeException e) {
            return new Failure(e);
        }
    }
}
