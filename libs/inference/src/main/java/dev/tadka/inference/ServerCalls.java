package dev.tadka.inference;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.ProxySelector;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.apache.hc.client5.http.ConnectTimeoutException;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManager;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.SystemDefaultRoutePlanner;
import org.apache.hc.core5.http.ClassicHttpResponse;
import org.apache.hc.core5.http.HttpEntity;
import org.apache.hc.core5.http.io.SocketConfig;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.TimeValue;
import org.apache.hc.core5.util.Timeout;
import org.jspecify.annotations.Nullable;

/**
 * The requests in flight to model servers. Each is sent and read on its caller's thread, since handing tokens from one
 * thread to another costs more than relaying them. A socket heeds neither a deadline that spans several reads nor an
 * interrupt, so one thread watches for both.
 */
final class ServerCalls implements AutoCloseable {

    private static final Duration WATCH = Duration.ofMillis(50);

    private final PoolingHttpClientConnectionManager pool = PoolingHttpClientConnectionManagerBuilder.create()
            .useSystemProperties()
            .setMaxConnTotal(Integer.MAX_VALUE)
            .setMaxConnPerRoute(Integer.MAX_VALUE)
            .setDefaultSocketConfig(
                    SocketConfig.custom().setSoTimeout(Timeout.DISABLED).build())
            .setDefaultConnectionConfig(ConnectionConfig.custom()
                    .setConnectTimeout(Timeout.ofSeconds(5))
                    .build())
            .build();
    private final CloseableHttpClient http = HttpClients.custom()
            .setConnectionManager(pool)
            .setRoutePlanner(new SystemDefaultRoutePlanner(ProxySelector.getDefault()))
            // Offered an upgrade, vLLM's web server loses the request's body.
            .setDefaultRequestConfig(RequestConfig.custom()
                    .setProtocolUpgradeEnabled(false)
                    .setAuthenticationEnabled(false)
                    .build())
            .disableAutomaticRetries()
            .disableRedirectHandling()
            .disableContentCompression()
            .disableCookieManagement()
            .disableConnectionState()
            .build();
    private final Set<Call> calls = ConcurrentHashMap.newKeySet();
    private final ScheduledExecutorService watch = Executors.newSingleThreadScheduledExecutor(
            Thread.ofPlatform().name("model-calls").daemon().factory());

    ServerCalls() {
        var _ = watch.scheduleWithFixedDelay(
                () -> calls.forEach(Call::check), WATCH.toMillis(), WATCH.toMillis(), TimeUnit.MILLISECONDS);
        var _ = watch.scheduleWithFixedDelay(() -> pool.closeIdle(TimeValue.ofMinutes(1)), 1, 1, TimeUnit.MINUTES);
    }

    /** Nothing is sent yet. */
    Call prepare() {
        return new Call();
    }

    @Override
    public void close() {
        watch.shutdownNow();
        calls.forEach(Call::close);
        http.close(CloseMode.IMMEDIATE);
    }

    static boolean hadNoListener(IOException failure) {
        return failure instanceof ConnectException
                || failure instanceof ConnectTimeoutException
                || failure instanceof NoRouteToHostException
                || failure instanceof UnknownHostException;
    }

    record Reply(int status, InputStream body) {}

    private record Wait(Thread reader, long sinceNanos, long limitNanos) {}

    /** One request. One thread sends and reads it; any thread may close it, and the reader then gets an exception. */
    final class Call implements AutoCloseable {

        private volatile @Nullable HttpUriRequestBase request;
        private volatile @Nullable Wait waiting;
        private volatile boolean closed;
        private volatile boolean late;

        /** Until {@link #stopWaiting}, the call ends if this thread is interrupted or the limit passes. */
        void waitAtMost(Duration limit) {
            waiting = new Wait(Thread.currentThread(), System.nanoTime(), TimeUnit.NANOSECONDS.convert(limit));
        }

        void stopWaiting() {
            waiting = null;
        }

        /** A body that is read to its end leaves the connection fit for the next request. */
        Reply send(Supplier<HttpUriRequestBase> toSend) throws IOException {
            calls.add(this);
            try {
                return sendOnce(toSend.get());
            } catch (IOException e) {
                if (closed || wasCancelled() || hadNoListener(e)) {
                    throw e;
                }
                // Both engines close an idle connection after a few seconds, so all that are idle may be dead.
                pool.closeIdle(TimeValue.ZERO_MILLISECONDS);
                return sendOnce(toSend.get());
            }
        }

        private Reply sendOnce(HttpUriRequestBase toSend) throws IOException {
            request = toSend;
            if (closed) {
                close();
            }
            try {
                ClassicHttpResponse reply = http.executeOpen(null, toSend, null);
                HttpEntity body = reply.getEntity();
                return new Reply(reply.getCode(), body == null ? InputStream.nullInputStream() : body.getContent());
            } catch (IllegalStateException | NullPointerException closedMeanwhile) {
                // The client throws either when its connection is taken away, by how far it had got.
                throw new IOException(closedMeanwhile);
            }
        }

        boolean wasLate() {
            return late;
        }

        /** For the reader to ask. */
        boolean wasCancelled() {
            return (closed && !late) || Thread.currentThread().isInterrupted();
        }

        /** Drops the connection of an unfinished reply, which is how a server is told to stop writing. */
        @Override
        public void close() {
            closed = true;
            calls.remove(this);
            HttpUriRequestBase sent = request;
            if (sent != null) {
                sent.cancel();
            }
        }

        private void check() {
            Wait wait = waiting;
            if (wait != null) {
                late |= System.nanoTime() - wait.sinceNanos() > wait.limitNanos();
                if (late || wait.reader().isInterrupted()) {
                    close();
                }
            }
        }
    }
}
