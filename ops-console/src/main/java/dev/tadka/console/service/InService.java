package dev.tadka.console.service;

import dev.tadka.console.stage.StageServices;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.supervisor.ModelChoice;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/**
 * The gateway's record of what the cook is served from.
 *
 * @param student the server that the install is to keep up; null when it is to run none
 */
public record InService(@Nullable String corpusId, @Nullable ModelChoice student, JsonNode routes) {

    static final String ROUTE = "/service";

    /** Waits out a restart of the gateway. */
    public static InService read(StageServices services) throws InterruptedException {
        return of(services.get(Stage.SERVE, ROUTE));
    }

    static InService of(JsonNode answer) {
        return StoredJson.MAPPER.treeToValue(answer, InService.class);
    }
}
