package dev.tadka.engines.supervisor;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What befalls the engines of their own accord. It goes to the log, and to the run that is under way. */
public final class Notices {

    public interface Listening extends AutoCloseable {
        @Override
        void close();
    }

    private static final Logger LOG = LoggerFactory.getLogger(Notices.class);

    private final List<Consumer<String>> listeners = new CopyOnWriteArrayList<>();

    public Listening listen(Consumer<String> listener) {
        listeners.add(listener);
        return () -> listeners.remove(listener);
    }

    void say(String notice) {
        LOG.info("{}", notice);
        for (Consumer<String> listener : listeners) {
            try {
                listener.accept(notice);
            } catch (RuntimeException e) {
                // A run that is being cancelled, or has lost its database, must not keep an engine down.
                LOG.warn("A run missed that notice: {}", e.toString());
            }
        }
    }
}
