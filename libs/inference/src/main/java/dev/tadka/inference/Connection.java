package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.inference.InferenceFailed.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpConnectTimeoutException;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** HTTP to one server. Every failure leaves as an {@link InferenceFailed}. */
final class Connection {

    static final JsonMapper JSON = JsonMapper.shared();

    /** For a route that does no work. */
    static final Duration BRIEF = Duration.ofSeconds(30);

    /** For a route that may have to load weights first. */
    static final Duration LOADING = Duration.ofMinutes(5);

    private static final int LARGEST_REPLY = 32 * 1024 * 1024;
    private static final int LARGEST_REFUSAL = 64 * 1024;

    private final HttpClient http;
    private final URI server;
    private final Supplier<Optional<String>> apiKey;

    Connection(HttpClient http, URI server, Supplier<Optional<String>> apiKey) {
        this.http = http;
        this.server = server;
        this.apiKey = apiKey;
    }

    URI server() {
        return server;
    }

    String get(String route, Duration limit) {
        return exchange(request(route).build(), limit);
    }

    String post(String route, JsonNode body) {
        return exchange(posting(route, body), LOADING);
    }

    /** The body of a reply that is still being written. Interrupting the caller or closing it drops the connection. */
    InputStream open(String route, JsonNode body) throws IOException, InterruptedException {
        HttpResponse<InputStream> reply = begin(posting(route, body), true);
        if (reply.statusCode() == 200) {
            return reply.body();
        }
        try (InputStream refusal = reply.body()) {
            throw EngineErrors.of(server, reply.statusCode(), new String(refusal.readNBytes(LARGEST_REFUSAL), UTF_8));
        }
    }

    private HttpResponse<InputStream> begin(HttpRequest request, boolean mayRetry)
            throws IOException, InterruptedException {
        var pending = http.sendAsync(request, _ -> new BodyUpToTheBreak());
        try {
            return pending.get();
        } catch (ExecutionException e) {
            // Both engines close an idle connection after a few seconds, and may do so just as it is used again.
            if (mayRetry && !hadNoListener(e.getCause())) {
                return begin(request, false);
            }
            throw unreachable(e);
        } catch (InterruptedException e) {
            // A reply that arrived just now can no longer be cancelled, and the server would write it to the end.
            pending.cancel(true);
            if (pending.state() == Future.State.SUCCESS) {
                pending.resultNow().body().close();
            }
            throw e;
        }
    }

    JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JacksonException e) {
            throw failure(Kind.BROKEN_ANSWER, "answered with something other than JSON");
        }
    }

    InferenceFailed failure(Kind kind, String whatItDid) {
        return new InferenceFailed(kind, "The model server at " + server + " " + whatItDid);
    }

    InferenceFailed cancelled() {
        return new InferenceFailed(Kind.CANCELLED, "The request to " + server + " was cancelled");
    }

    private String exchange(HttpRequest request, Duration limit) {
        CompletableFuture<HttpResponse<String>> pending =
                http.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofString(), LARGEST_REPLY));
        try {
            HttpResponse<String> reply = pending.get(limit.toMillis(), TimeUnit.MILLISECONDS);
            if (reply.statusCode() != 200) {
                throw EngineErrors.of(server, reply.statusCode(), reply.body());
            }
            return reply.body();
        } catch (TimeoutException e) {
            throw failure(Kind.TIMED_OUT, "did not answer " + request.uri().getPath() + " in time");
        } catch (ExecutionException e) {
            throw unreachable(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw cancelled();
        } finally {
            pending.cancel(true);
        }
    }

    private InferenceFailed unreachable(ExecutionException failure) {
        Throwable cause = Optional.ofNullable(failure.getCause()).orElse(failure);
        String reason = hadNoListener(cause) ? "no connection could be made" : cause.toString();
        return new InferenceFailed(
                Kind.UNREACHABLE, "The model server at " + server + " cannot be reached: " + reason, cause);
    }

    private static boolean hadNoListener(@Nullable Throwable cause) {
        return cause instanceof ConnectException || cause instanceof HttpConnectTimeoutException;
    }

    private HttpRequest posting(String route, JsonNode body) {
        // Going through a String turns half of a surrogate pair, which both engines refuse, into a question mark.
        return request(route)
                .header("Content-Type", "application/json")
                .POST(BodyPublishers.ofString(JSON.writeValueAsString(body)))
                .build();
    }

    private HttpRequest.Builder request(String route) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(server + route));
        apiKey.get().ifPresent(key -> request.header("Authorization", "Bearer " + key));
        return request;
    }
}
