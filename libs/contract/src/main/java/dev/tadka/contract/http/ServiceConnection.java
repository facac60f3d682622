package dev.tadka.contract.http;

import dev.tadka.contract.install.Service;
import dev.tadka.contract.json.StoredJson;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;

/** Calls one service with the operator's token. Routes are relative to {@code /api/v1}. A refusal is thrown. */
public final class ServiceConnection {

    public static final String IDEMPOTENCY_KEY = "Idempotency-Key";

    private static final String JSON = "application/json";
    private static final int LARGEST_PAGE = 1000;
    private static final Duration READ_LIMIT = Duration.ofMinutes(1);
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(1);

    private final Service service;
    private final URI address;
    private final Supplier<String> token;
    private final CallOptions options;

    public ServiceConnection(Service service, URI address, Supplier<String> token, CallOptions options) {
        this.service = service;
        this.address = address;
        this.token = token;
        this.options = options;
    }

    /** A caller's value as one segment of a route, or as the value of a query parameter. */
    public static String encoded(Object value) {
        return URLEncoder.encode(value.toString(), StandardCharsets.UTF_8)
                .replace("+", "%20")
                .replace("*", "%2A");
    }

    /** A type such as {@code Page<Corpus>}. */
    public static JavaType typeOf(Class<?> type, Class<?>... parameters) {
        return StoredJson.MAPPER.getTypeFactory().constructParametricType(type, parameters);
    }

    public <T> T get(String route, Class<T> result) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(send("GET", route, null, null), result);
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // Jackson's own description of the type stands for T.
    public <T> T get(String route, JavaType result) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(send("GET", route, null, null), result);
    }

    public <T> T post(String route, @Nullable Object body, Class<T> result) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(send("POST", route, body, null), result);
    }

    /** As {@link #post}, and empty if the service has no such thing. */
    public <T> Optional<T> lookUp(String route, Object body, Class<T> result) throws InterruptedException {
        try {
            return Optional.of(post(route, body, result));
        } catch (CallRefused refusal) {
            if (refusal.isNotFound()) {
                return Optional.empty();
            }
            throw refusal;
        }
    }

    public <T> T put(String route, Object body, Class<T> result) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(send("PUT", route, body, null), result);
    }

    public <T> T delete(String route, Class<T> result) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(send("DELETE", route, null, null), result);
    }

    public <T> Page<T> page(String route, int page, int size, Class<T> item) throws InterruptedException {
        return page(route, page, size, StoredJson.MAPPER.constructType(item));
    }

    public <T> Page<T> page(String route, int page, int size, JavaType item) throws InterruptedException {
        return get(
                route + (route.contains("?") ? "&" : "?") + "page=" + page + "&size=" + size,
                StoredJson.MAPPER.getTypeFactory().constructParametricType(Page.class, item));
    }

    /** The items of every page. */
    public <T> List<T> all(String route, Class<T> item) throws InterruptedException {
        List<T> all = new ArrayList<>();
        for (int number = 0; ; number++) {
            Page<T> page = page(route, number, LARGEST_PAGE, item);
            all.addAll(page.items());
            if (page.items().isEmpty() || all.size() >= page.total()) {
                return all;
            }
        }
    }

    /**
     * The reply as it came, which is a missing node if it was empty.
     *
     * @param body a {@link MultipartBody}, or any value that is sent as JSON
     */
    public JsonNode send(String method, String route, @Nullable Object body, @Nullable String idempotencyKey)
            throws InterruptedException {
        HttpRequest.Builder request = request(route).header("Accept", JSON);
        if (idempotencyKey != null) {
            request.header(IDEMPOTENCY_KEY, idempotencyKey);
        }
        if (body instanceof MultipartBody upload) {
            // The reply comes only when the last byte has gone, so an upload has no time limit.
            return insisting(request.header("Content-Type", upload.contentType())
                    .method(method, upload.content())
                    .build());
        }
        Duration limit = options.replyLimit() == null && method.equals("GET") ? READ_LIMIT : options.replyLimit();
        Optional.ofNullable(limit).ifPresent(request::timeout);
        return insisting(request.header("Content-Type", JSON)
                .method(
                        method,
                        body == null
                                ? BodyPublishers.noBody()
                                : BodyPublishers.ofByteArray(StoredJson.MAPPER.writeValueAsBytes(body)))
                .build());
    }

    /** One try, with the limit of a read for the headers and again for the body. The caller closes the stream. */
    public InputStream download(String route) throws InterruptedException {
        Duration limit = Objects.requireNonNullElse(options.replyLimit(), READ_LIMIT);
        InputStream body = open(request(route).timeout(limit));
        // A request's own limit ends with the headers. Closing the stream fails a read that still waits.
        CompletableFuture.delayedExecutor(limit.toMillis(), TimeUnit.MILLISECONDS)
                .execute(() -> abandon(body));
        return body;
    }

    private static void abandon(InputStream body) {
        try {
            body.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private InputStream open(HttpRequest.Builder request) throws InterruptedException {
        try {
            HttpResponse<InputStream> response =
                    SharedHttpClient.get().send(request.build(), BodyHandlers.ofInputStream());
            if (response.statusCode() < 300) {
                return response.body();
            }
            try (InputStream reply = response.body()) {
                throw refused(response, reply.readAllBytes());
            }
        } catch (IOException | JacksonException e) {
            throw unanswered(e, "");
        }
    }

    /**
     * Posts in one try, and hands over each server-sent event by its name as it comes. A stream that breaks off ends in
     * a refusal, as does an event named {@code error}.
     */
    public void events(String route, Object body, BiConsumer<String, JsonNode> listener) throws InterruptedException {
        HttpRequest.Builder request = request(route)
                .header("Content-Type", JSON)
                .POST(BodyPublishers.ofByteArray(StoredJson.MAPPER.writeValueAsBytes(body)));
        try (var lines = new BufferedReader(new InputStreamReader(open(request), StandardCharsets.UTF_8))) {
            String name = "";
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                if (line.startsWith("event:")) {
                    name = line.substring("event:".length()).strip();
                } else if (line.startsWith("data:")) {
                    JsonNode data = StoredJson.MAPPER.readTree(line.substring("data:".length()));
                    if (name.equals("error")) {
                        throw new CallRefused(service, data.path("status").asInt(500), data, null);
                    }
                    listener.accept(name, data);
                }
            }
        } catch (IOException | JacksonException e) {
            throw unanswered(e, "");
        }
    }

    /** A request with the token for a whole path, such as {@code /actuator/prometheus}. */
    public HttpRequest.Builder authorized(String path) {
        return HttpRequest.newBuilder(URI.create(address + path)).header("Authorization", "Bearer " + token.get());
    }

    public <T> T getOutsideApi(String path, Class<T> result) throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(insisting(authorized(path).build()), result);
    }

    /** One try, for a caller that reads the status and the headers itself. */
    public HttpResponse<String> exchange(HttpRequest.Builder request) throws IOException, InterruptedException {
        return SharedHttpClient.get().send(request.build(), BodyHandlers.ofString());
    }

    /** Needs no token on a service's own port. */
    public boolean isReady() throws InterruptedException {
        HttpRequest.Builder probe = HttpRequest.newBuilder(URI.create(address + "/actuator/health/readiness"))
                .timeout(Duration.ofSeconds(15));
        if (!address.getRawPath().isEmpty()) {
            probe.header("Authorization", "Bearer " + token.get());
        }
        try {
            return SharedHttpClient.get()
                            .send(probe.build(), BodyHandlers.discarding())
                            .statusCode()
                    == 200;
        } catch (IOException notListening) {
            return false;
        }
    }

    private HttpRequest.Builder request(String route) {
        return authorized("/api/v1" + route);
    }

    private JsonNode insisting(HttpRequest request) throws InterruptedException {
        if (options.outageLimit().isZero()) {
            return once(request);
        }
        Instant deadline = options.clock().instant().plus(options.outageLimit());
        Retry retry = Retry.of(
                service.label(),
                RetryConfig.custom()
                        .maxAttempts(Integer.MAX_VALUE)
                        .waitDuration(RETRY_PAUSE)
                        .retryOnException(fault -> fault instanceof CallRefused refusal
                                && refusal.isOutage()
                                && options.clock().instant().isBefore(deadline))
                        .build());
        retry.getEventPublisher().onRetry(event -> {
            if (event.getLastThrowable() instanceof CallRefused outage) {
                options.onOutage().accept(outage);
            }
        });
        try {
            return retry.executeCallable(() -> once(request));
        } catch (InterruptedException e) {
            throw e;
        } catch (Exception e) {
            // An interrupt during the pause comes out as another exception, with the thread's flag set.
            if (Thread.interrupted()) {
                throw new InterruptedException("Interrupted while waiting for " + service.processName());
            }
            throw e instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(e);
        }
    }

    private JsonNode once(HttpRequest request) throws InterruptedException {
        try {
            HttpResponse<byte[]> response = SharedHttpClient.get().send(request, BodyHandlers.ofByteArray());
            if (response.statusCode() >= 300) {
                throw refused(response, response.body());
            }
            return StoredJson.MAPPER.readTree(response.body());
        } catch (IOException | JacksonException e) {
            // A file that is being uploaded could not be read, which is no fault of the service.
            if (e.getCause() instanceof UncheckedIOException unreadable) {
                throw unreadable;
            }
            throw unanswered(e, "");
        }
    }

    /** A proxy answers for a service with a page of its own, or with a bare 502 or 504. */
    private CallRefused refused(HttpResponse<?> response, byte[] reply) {
        int status = response.statusCode();
        if (status / 100 == 3) {
            return redirected(response);
        }
        String stranger = ": something else there answered " + status;
        try {
            JsonNode body = StoredJson.MAPPER.readTree(reply);
            return (status == 502 || status == 504) && body.isMissingNode()
                    ? unanswered(new IOException("An empty reply"), stranger)
                    : new CallRefused(service, status, body, null);
        } catch (JacksonException notOurs) {
            return unanswered(notOurs, stranger);
        }
    }

    /** A redirect is never followed, since the token would go with it. */
    private CallRefused redirected(HttpResponse<?> response) {
        String detail = "%s redirects to %s. The token is not sent on, so give the address that answers."
                .formatted(address, response.headers().firstValue("Location").orElse("another address"));
        return new CallRefused(
                service,
                response.statusCode(),
                StoredJson.MAPPER.createObjectNode().put("detail", detail),
                null);
    }

    private CallRefused unanswered(Exception cause, String more) {
        String detail = service.processName() + " is not answering at " + address + more;
        return new CallRefused(
                service, 503, StoredJson.MAPPER.createObjectNode().put("detail", detail), cause);
    }
}
