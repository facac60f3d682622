package dev.tadka.cli.client;

import dev.tadka.cli.install.Home;
import dev.tadka.cli.terminal.CommandFailed;
import dev.tadka.contract.install.Service;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Calls the services with the operator's token. Routes are relative to {@code /api/v1}. A refusal ends the command. */
public final class Services {

    private static final String START = "Start Tadka with ./tadka up";

    private final Home home;
    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(5))
            .build();

    public Services(Home home) {
        this.home = home;
    }

    public JsonNode get(Service service, String route) {
        return send(
                service, request(service, route).timeout(Duration.ofMinutes(1)).header("Accept", "application/json"));
    }

    public JsonNode post(Service service, String route, Object body) {
        return post(
                service,
                route,
                "application/json",
                BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body)));
    }

    public void put(Service service, String route, Object body) {
        BodyPublisher json = BodyPublishers.ofByteArray(JsonMapper.shared().writeValueAsBytes(body));
        send(
                service,
                request(service, route)
                        .header("Content-Type", "application/json")
                        .PUT(json));
    }

    JsonNode post(Service service, String route, String contentType, BodyPublisher body) {
        return send(
                service,
                request(service, route).header("Content-Type", contentType).POST(body));
    }

    public boolean isReady(Service service) {
        try {
            HttpRequest probe = HttpRequest.newBuilder(home.address(service).resolve("/actuator/health/readiness"))
                    .timeout(Duration.ofSeconds(15))
                    .build();
            return http.send(probe, BodyHandlers.discarding()).statusCode() == 200;
        } catch (IOException notListening) {
            return false;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            return false;
        }
    }

    private HttpRequest.Builder request(Service service, String route) {
        String token = home.token().orElseThrow(() -> new CommandFailed("There is no token yet. " + START));
        return HttpRequest.newBuilder(home.address(service).resolve("/api/v1" + route))
                .header("Authorization", "Bearer " + token);
    }

    private JsonNode send(Service service, HttpRequest.Builder request) {
        HttpResponse<byte[]> response;
        JsonNode body;
        try {
            response = http.send(request.build(), BodyHandlers.ofByteArray());
            body = JsonMapper.shared().readTree(response.body());
        } catch (IOException | JacksonException e) {
            throw new NotAnswering(
                    service.processName() + " is not answering at " + home.address(service) + ". " + START);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CommandFailed("Interrupted.");
        }
        if (response.statusCode() < 300) {
            return body;
        }
        String detail = body.path("detail").asString(service.processName() + " answered " + response.statusCode());
        throw response.statusCode() == 503 ? new NotAnswering(detail) : new CommandFailed(detail);
    }
}
