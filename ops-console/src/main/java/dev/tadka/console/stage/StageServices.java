package dev.tadka.console.stage;

import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.access.OperatorToken;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.Jobs;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.core.env.Environment;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.stereotype.Component;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Calls the five services. Each is on this machine unless {@code tadka.services.STAGE} gives its address. */
@Component
public class StageServices {

    // Long enough for a supervisor or Kubernetes to bring a crashed service back.
    private static final Duration OUTAGE_LIMIT = Duration.ofMinutes(5);
    private static final Duration RETRY_PAUSE = Duration.ofSeconds(2);
    // Loading an adapter is the slowest thing that is answered without a job.
    private static final Duration REPLY_LIMIT = Duration.ofMinutes(10);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();
    private final Function<Stage, URI> addresses;
    private final OperatorToken token;

    StageServices(Environment settings, Install install, OperatorToken token) {
        String bind = settings.getProperty("tadka.bind", "127.0.0.1").replaceFirst("^(0\\.0\\.0\\.0|::)$", "127.0.0.1");
        String host = bind.contains(":") ? "[" + bind + "]" : bind;
        this.addresses = stage -> URI.create(settings.getProperty(
                "tadka.services." + stage.label(), "http://" + host + ":" + (install.basePort() + stage.portOffset())));
        this.token = token;
    }

    /** One try. A service that cannot be reached answers 503. */
    public Answer call(Stage stage, String method, String route, @Nullable Object body, @Nullable String idempotencyKey)
            throws InterruptedException {
        return call(stage, method, route, body, idempotencyKey, REPLY_LIMIT);
    }

    /** One try without a body, for a caller that cannot wait for a service that hangs. */
    public Answer callWithin(Duration limit, Stage stage, String method, String route) throws InterruptedException {
        return call(stage, method, route, null, null, limit);
    }

    private Answer call(
            Stage stage,
            String method,
            String route,
            @Nullable Object body,
            @Nullable String idempotencyKey,
            Duration limit)
            throws InterruptedException {
        HttpRequest.Builder request = HttpRequest.newBuilder(
                        addresses.apply(stage).resolve("/api/v1" + route))
                .timeout(limit)
                .header(HttpHeaders.AUTHORIZATION, token.bearer())
                .header(HttpHeaders.ACCEPT, MediaType.APPLICATION_JSON_VALUE)
                .header(HttpHeaders.CONTENT_TYPE, MediaType.APPLICATION_JSON_VALUE)
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(StoredJson.MAPPER.writeValueAsBytes(body)));
        if (idempotencyKey != null) {
            request.header(Jobs.IDEMPOTENCY_KEY, idempotencyKey);
        }
        try {
            HttpResponse<byte[]> response = http.send(request.build(), HttpResponse.BodyHandlers.ofByteArray());
            return new Answer(stage, response.statusCode(), StoredJson.MAPPER.readTree(response.body()));
        } catch (IOException | JacksonException e) {
            String detail = stage.service() + " is not answering at " + addresses.apply(stage);
            return new Answer(
                    stage,
                    HttpStatus.SERVICE_UNAVAILABLE.value(),
                    StoredJson.MAPPER.createObjectNode().put("detail", detail));
        }
    }

    /** Waits out a restart of the service, so the call must be safe to repeat. */
    public Answer insist(
            Stage stage, String method, String route, @Nullable Object body, @Nullable String idempotencyKey)
            throws InterruptedException {
        Instant deadline = Instant.now().plus(OUTAGE_LIMIT);
        Answer answer = call(stage, method, route, body, idempotencyKey);
        while (answer.status() == HttpStatus.SERVICE_UNAVAILABLE.value()
                && Instant.now().isBefore(deadline)) {
            Thread.sleep(RETRY_PAUSE);
            answer = call(stage, method, route, body, idempotencyKey);
        }
        return answer;
    }

    public JsonNode get(Stage stage, String route) throws InterruptedException {
        return insist(stage, "GET", route, null, null).orFail();
    }

    public JsonNode send(Stage stage, String method, String route, Object body) throws InterruptedException {
        return insist(stage, method, route, body, null).orFail();
    }
}
