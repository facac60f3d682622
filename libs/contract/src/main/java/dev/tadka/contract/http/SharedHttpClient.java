package dev.tadka.contract.http;

import java.net.http.HttpClient;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The one client behind all calls to services. It is made at the first call, since making it takes a while. */
public final class SharedHttpClient {

    private static @Nullable HttpClient client;

    private SharedHttpClient() {}

    static synchronized HttpClient get() {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .connectTimeout(Duration.ofSeconds(5))
                    .build();
        }
        return client;
    }

    /** For the end of a short program: an exiting JVM waits 300 ms for the client's thread. A later call makes another. */
    public static synchronized void release() {
        if (client != null) {
            client.shutdown();
            client = null;
        }
    }
}
