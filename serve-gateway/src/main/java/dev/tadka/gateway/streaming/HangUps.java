package dev.tadka.gateway.streaming;

import java.io.IOException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.tomcat.util.net.SocketWrapperBase;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/**
 * Notices a caller who leaves while nothing is being written to her, as when her answer is not streamed, and interrupts
 * her request's thread. That cancels its call to the model.
 */
@Component
public class HangUps implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {
    private final Set<Call> calls = ConcurrentHashMap.newKeySet();

    @Override
    public void customize(TomcatServletWebServerFactory tomcat) {
        tomcat.setProtocol(SocketSharingProtocol.class.getName());
    }

    /** Watches the current request, whose body must have been read, until its own thread runs what is returned. */
    public Runnable watch() {
        if (!SocketSharingProtocol.SOCKET.isBound()) {
            return () -> {};
        }
        var call = new Call(SocketSharingProtocol.SOCKET.get());
        calls.add(call);
        return () -> {
            calls.remove(call);
            call.end();
        };
    }

    @Scheduled(fixedDelay = 500)
    void check() {
        calls.forEach(Call::check);
    }

    private static final class Call {
        private final Thread thread = Thread.currentThread();
        private final SocketWrapperBase<?> socket;
        private boolean ended;
        private boolean left;

        Call(SocketWrapperBase<?> socket) {
            this.socket = socket;
        }

        synchronized void check() {
            if (ended || left) {
                return;
            }
            try {
                // This never waits, and what it reads stays in the socket's buffer for the next request.
                socket.isReadyForRead();
            } catch (IOException endOfStream) {
                left = true;
                thread.interrupt();
            }
        }

        synchronized void end() {
            ended = true;
            if (left) {
                var _ = Thread.interrupted();
            }
        }
    }
}
