package dev.tadka.testkit;

import static org.awaitility.Awaitility.await;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.http.CallOptions;
import dev.tadka.contract.http.ServiceConnection;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Clock;
import java.time.Duration;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Calls a service with the operator's token: through the typed client, or with raw JSON to check the wire and bad
 * input. Paths are whole: {@code /api/v1/jobs}.
 */
public record Api(URI base, String token) {

    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** Whichever service a call is for, it goes to this address. */
    public TadkaClient client() {
        return new TadkaClient(
                _ -> base, () -> token, CallOptions.oneTry(Clock.systemUTC()).within(PATIENCE));
    }

    public Reply get(String path) {
        return send(request(path));
    }

    /** A string is sent as it is; anything else is written as JSON. */
    public Reply post(String path, Object body) {
        return send(json("POST", path, body));
    }

    public Reply put(String path, Object body) {
        return send(json("PUT", path, body));
    }

    public HttpRequest.Builder json(String method, String path, Object body) {
        String text = body instanceof String given ? given : JsonMapper.shared().writeValueAsString(body);
        return request(path)
                .header("Content-Type", "application/json")
                .method(method, HttpRequest.BodyPublishers.ofString(text));
    }

    public HttpRequest.Builder request(String path) {
        return anonymous(path).header("Authorization", "Bearer " + token);
    }

    public HttpRequest.Builder anonymous(String path) {
        return HttpRequest.newBuilder(base.resolve(path)).timeout(PATIENCE);
    }

    public Reply send(HttpRequest.Builder request) {
        try {
            HttpResponse<String> response = connection().exchange(request);
            return new Reply(response.statusCode(), response.headers(), response.body());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException(e);
        }
    }

    /** The sum of a metric's series that have all these labels, each written as {@code name="value"}. */
    public double metric(String name, String... labels) {
        return get("/actuator/prometheus")
                .body()
                .lines()
                .filter(line -> line.startsWith(name + "{") && Stream.of(labels).allMatch(line::contains))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .reduce(Double::sum)
                .orElseThrow(() -> new AssertionError("Not exported: " + name + " " + String.join(",", labels)));
    }

    /** Waits for the job that a 202 announced, and returns it however it ended. */
    public JsonNode awaitJob(Reply accepted) {
        String path = "/api/v1/jobs/" + accepted.expect(202).path("id").asString();
        return await().atMost(PATIENCE)
                .until(
                        () -> get(path).expect(200),
                        job -> !job.path("finishedAt").isNull());
    }

    /** Waits for a job that must succeed, and returns its result. */
    public JsonNode awaitResult(Reply accepted) {
        JsonNode job = awaitJob(accepted);
        if (!job.path("state").asString().equals("succeeded")) {
            throw new AssertionError("The job did not succeed: " + job);
        }
        return job.path("result");
    }

    private ServiceConnection connection() {
        return client().gateway().connection();
    }
}
