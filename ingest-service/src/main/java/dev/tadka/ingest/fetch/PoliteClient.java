package dev.tadka.ingest.fetch;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.locks.ReentrantLock;
import java.util.zip.GZIPInputStream;

/** GETs from one service: one request at a time, with a pause between two, and patience when it is busy. */
final class PoliteClient {
    static final int MAX_BYTES = 32 << 20;
    static final int ATTEMPTS = 5;

    private static final int MAX_REDIRECTS = 5;
    private static final Duration FIRST_BACKOFF = Duration.ofSeconds(5);
    private static final Duration LONGEST_WAIT = Duration.ofMinutes(10);
    private static final Duration TIMEOUT = Duration.ofMinutes(2);
    private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
    private static final Set<Integer> BUSY_STATUSES = Set.of(429, 500, 502, 503, 504);
    private static final Set<String> BUSY_WIKI_ERRORS = Set.of("maxlag", "ratelimited");

    private final HttpClient http;
    private final FetchSettings settings;
    private final Duration pause;
    private final Sleeper sleeper;
    private final Clock clock;
    private final ReentrantLock turn = new ReentrantLock(true);
    private long nextRequestNanos = System.nanoTime();

    PoliteClient(HttpClient http, FetchSettings settings, Duration pause, Sleeper sleeper, Clock clock) {
        this.http = http;
        this.settings = settings;
        this.pause = pause;
        this.sleeper = sleeper;
        this.clock = clock;
    }

    /** The body, or nothing for a 404. */
    Optional<byte[]> get(URI address) throws InterruptedException {
        turn.lockInterruptibly();
        try {
            return getPatiently(address);
        } finally {
            turn.unlock();
        }
    }

    private Optional<byte[]> getPatiently(URI address) throws InterruptedException {
        for (int attempt = 1; ; attempt++) {
            Duration wait = FIRST_BACKOFF.multipliedBy(1L << (attempt - 1));
            String trouble;
            try {
                HttpResponse<byte[]> response = followRedirects(address);
                if (!isBusy(response)) {
                    return body(response);
                }
                trouble = "it is busy (" + wikiError(response).orElse("HTTP " + response.statusCode()) + ")";
                wait = Collections.max(List.of(wait, retryAfter(response)));
            } catch (IOException e) {
                trouble = e.toString();
            }
            if (wait.compareTo(LONGEST_WAIT) > 0) {
                throw new FetchFailed("%s asks us to stay away for %d minutes. Try again then."
                        .formatted(address.getHost(), wait.toMinutes()));
            }
            if (attempt == ATTEMPTS) {
                throw new FetchFailed(
                        "Gave up on %s after %d attempts: %s".formatted(address.getHost(), ATTEMPTS, trouble));
            }
            sleeper.sleep(wait);
        }
    }

    private HttpResponse<byte[]> followRedirects(URI first) throws IOException, InterruptedException {
        URI address = first;
        for (int hop = 0; hop <= MAX_REDIRECTS; hop++) {
            HttpResponse<byte[]> response = send(address);
            if (!REDIRECTS.contains(response.statusCode())) {
                return response;
            }
            address = redirectTarget(response);
        }
        throw new FetchFailed(first.getHost() + " redirects more than " + MAX_REDIRECTS + " times.");
    }

    private URI redirectTarget(HttpResponse<byte[]> response) {
        String host = response.uri().getHost();
        URI target;
        try {
            target = response.uri()
                    .resolve(response.headers().firstValue("Location").orElse(""));
        } catch (IllegalArgumentException e) {
            throw new FetchFailed(host + " redirects to something that is not an address.");
        }
        if (!settings.allows(target)) {
            throw new FetchFailed("%s redirects to %s://%s, which is not among tadka.ingest.fetch.redirects."
                    .formatted(host, target.getScheme(), target.getAuthority()));
        }
        return target;
    }

    private HttpResponse<byte[]> send(URI address) throws IOException, InterruptedException {
        long early = nextRequestNanos - System.nanoTime();
        if (early > 0) {
            sleeper.sleep(Duration.ofNanos(early));
        }
        HttpRequest request = HttpRequest.newBuilder(address)
                .header("User-Agent", settings.userAgent())
                .header("Accept-Encoding", "gzip")
                .build();
        // A request's own timeout ends with the headers, and would let a stalled body hang the job.
        Future<HttpResponse<byte[]>> response =
                http.sendAsync(request, BodyHandlers.limiting(BodyHandlers.ofByteArray(), MAX_BYTES));
        try {
            return response.get(TIMEOUT.toSeconds(), TimeUnit.SECONDS);
        } catch (ExecutionException e) {
            if (String.valueOf(e.getMessage()).contains("exceeds capacity")) {
                throw tooLarge(address);
            }
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        } catch (TimeoutException e) {
            throw new IOException("No whole answer in " + TIMEOUT.toSeconds() + " s", e);
        } finally {
            response.cancel(true);
            nextRequestNanos = System.nanoTime() + pause.toNanos();
        }
    }

    /** MediaWiki reports its own errors with status 200 and this header. */
    private static Optional<String> wikiError(HttpResponse<?> response) {
        return response.headers().firstValue("MediaWiki-API-Error");
    }

    private static boolean isBusy(HttpResponse<?> response) {
        return BUSY_STATUSES.contains(response.statusCode())
                || wikiError(response).filter(BUSY_WIKI_ERRORS::contains).isPresent();
    }

    private Duration retryAfter(HttpResponse<?> response) {
        String value = response.headers().firstValue("Retry-After").orElse("").strip();
        if (value.matches("\\d{1,15}")) {
            return Duration.ofSeconds(Long.parseLong(value));
        }
        try {
            return Duration.between(clock.instant(), DateTimeFormatter.RFC_1123_DATE_TIME.parse(value, Instant::from));
        } catch (DateTimeParseException absent) {
            return Duration.ZERO;
        }
    }

    private static Optional<byte[]> body(HttpResponse<byte[]> response) throws IOException {
        if (response.statusCode() == 404) {
            return Optional.empty();
        }
        if (response.statusCode() != 200 || wikiError(response).isPresent()) {
            throw new FetchFailed("%s refused the request: %s."
                    .formatted(response.uri().getHost(), wikiError(response).orElse("HTTP " + response.statusCode())));
        }
        if (!response.headers().firstValue("Content-Encoding").orElse("").equalsIgnoreCase("gzip")) {
            return Optional.of(response.body());
        }
        try (InputStream unpacked = new GZIPInputStream(new ByteArrayInputStream(response.body()))) {
            byte[] body = unpacked.readNBytes(MAX_BYTES + 1);
            if (body.length > MAX_BYTES) {
                throw tooLarge(response.uri());
            }
            return Optional.of(body);
        }
    }

    private static FetchFailed tooLarge(URI address) {
        return new FetchFailed("%s sent more than %d MiB in one answer.".formatted(address.getHost(), MAX_BYTES >> 20));
    }
}
