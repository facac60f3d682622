package dev.tadka.inference;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.inference.InferenceFailed.Kind;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Supplier;
import org.apache.hc.client5.http.classic.methods.HttpGet;
import org.apache.hc.client5.http.classic.methods.HttpPost;
import org.apache.hc.client5.http.classic.methods.HttpUriRequestBase;
import org.apache.hc.core5.http.ContentType;
import org.apache.hc.core5.http.io.entity.StringEntity;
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

    private final ServerCalls calls;
    private final URI server;
    private final Supplier<Optional<String>> apiKey;

    Connection(ServerCalls calls, URI server, Supplier<Optional<String>> apiKey) {
        this.calls = calls;
        this.server = server;
        this.apiKey = apiKey;
    }

    URI server() {
        return server;
    }

    String get(String route, Duration limit) {
        return exchange(route, () -> authorized(new HttpGet(server + route)), limit);
    }

    String post(String route, JsonNode body) {
        return exchange(route, () -> posting(route, body), LOADING);
    }

    ServerCalls.Call prepare() {
        return calls.prepare();
    }

    /** The body of a reply that is still being written. */
    InputStream open(ServerCalls.Call call, String route, JsonNode body) throws IOException {
        return accepted(call, () -> posting(route, body));
    }

    JsonNode parse(String text) {
        try {
            return JSON.readTree(text);
        } catch (JacksonException e) {
            throw notJson();
        }
    }

    InferenceFailed notJson() {
        return failure(Kind.BROKEN_ANSWER, "answered with something other than JSON");
    }

    InferenceFailed failure(Kind kind, String whatItDid) {
        return new InferenceFailed(kind, "The model server at " + server + " " + whatItDid);
    }

    InferenceFailed cancelled() {
        return new InferenceFailed(Kind.CANCELLED, "The request to " + server + " was cancelled");
    }

    InferenceFailed unreachable(IOException cause) {
        String reason = ServerCalls.hadNoListener(cause) ? "no connection could be made" : cause.toString();
        return new InferenceFailed(
                Kind.UNREACHABLE, "The model server at " + server + " cannot be reached: " + reason, cause);
    }

    private String exchange(String route, Supplier<HttpUriRequestBase> request, Duration limit) {
        try (ServerCalls.Call call = calls.prepare()) {
            call.waitAtMost(limit);
            try {
                byte[] reply = accepted(call, request).readNBytes(LARGEST_REPLY);
                if (reply.length == LARGEST_REPLY) {
                    throw failure(Kind.BROKEN_ANSWER, "answered with " + LARGEST_REPLY + " bytes or more");
                }
                return new String(reply, UTF_8);
            } catch (IOException e) {
                if (call.wasCancelled()) {
                    throw cancelled();
                }
                throw call.wasLate()
                        ? failure(
                                Kind.TIMED_OUT,
                                "did not answer " + URI.create(route).getPath() + " in time")
                        : unreachable(e);
            }
        }
    }

    private InputStream accepted(ServerCalls.Call call, Supplier<HttpUriRequestBase> request) throws IOException {
        ServerCalls.Reply reply = call.send(request);
        if (reply.status() != 200) {
            throw EngineErrors.of(
                    server, reply.status(), new String(reply.body().readNBytes(LARGEST_REFUSAL), UTF_8));
        }
        return reply.body();
    }

    private HttpUriRequestBase posting(String route, JsonNode body) {
        var request = new HttpPost(server + route);
        // Going through a String turns half of a surrogate pair, which both engines refuse, into a question mark.
        request.setEntity(new StringEntity(JSON.writeValueAsString(body), ContentType.APPLICATION_JSON));
        return authorized(request);
    }

    private HttpUriRequestBase authorized(HttpUriRequestBase request) {
        apiKey.get().ifPresent(key -> request.setHeader("Authorization", "Bearer " + key));
        return request;
    }
}
