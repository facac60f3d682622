package dev.tadka.console.stage;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.http.CallRefused;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import tools.jackson.databind.JsonNode;

/** Calls the five services. Each is on this machine unless {@code tadka.services.STAGE} gives its address. */
@Component
public class StageServices {

    private final TadkaClient client;

    StageServices(TadkaClient client) {
        this.client = client;
    }

    /** Tries each call once. */
    public TadkaClient client() {
        return client;
    }

    /** Waits out a restart of a service, so its calls must be safe to repeat. */
    public TadkaClient insisting() {
        return ServiceClients.insisting(client);
    }

    /** One try. A service that cannot be reached answers 503. */
    public Answer call(Stage stage, String method, String route, @Nullable Object body, @Nullable String idempotencyKey)
            throws InterruptedException {
        return answer(client, stage, method, route, body, idempotencyKey);
    }

    private static Answer answer(
            TadkaClient client, Stage stage, String method, String route, @Nullable Object body, @Nullable String key)
            throws InterruptedException {
        try {
            return new Answer(stage, 200, client.of(stage.service()).connection().send(method, route, body, key));
        } catch (CallRefused refusal) {
            return new Answer(stage, refusal.problem().status(), refusal.body());
        }
    }

    /** Waits out a restart of the service, so the call must be safe to repeat. */
    public Answer insist(
            Stage stage, String method, String route, @Nullable Object body, @Nullable String idempotencyKey)
            throws InterruptedException {
        return answer(insisting(), stage, method, route, body, idempotencyKey);
    }

    public JsonNode get(Stage stage, String route) throws InterruptedException {
        return insist(stage, "GET", route, null, null).orFail();
    }

    public JsonNode send(Stage stage, String method, String route, Object body) throws InterruptedException {
        return insist(stage, method, route, body, null).orFail();
    }
}
