package dev.tadka.console.run;

import dev.tadka.console.engine.RunningEngine;
import dev.tadka.console.stage.Stage;
import dev.tadka.console.stage.StageServices;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Registers a student's models with the gateway, and points its aliases at them. */
record Promotions(StageServices services) {

    void routeBase(RunningEngine student) throws InterruptedException {
        route("base", model(student), new HashMap<>());
    }

    void routeTuned(RunningEngine student, String adapterId, String reportId, @Nullable String override)
            throws InterruptedException {
        Map<String, Object> model = model(student);
        model.put("adapterId", adapterId);
        Map<String, Object> grounds = new HashMap<>(Map.of("evaluationId", reportId));
        if (override != null) {
            grounds.put("override", override);
        }
        route("tuned", model, grounds);
    }

    private static Map<String, Object> model(RunningEngine student) {
        return new HashMap<>(Map.of("baseModel", student.choice().model(), "endpoints", student.endpoints()));
    }

    private void route(String alias, Map<String, Object> model, Map<String, Object> grounds)
            throws InterruptedException {
        grounds.put(
                "modelId",
                services.send(Stage.SERVE, "POST", Stage.SERVE.route(), model).path("id"));
        services.send(Stage.SERVE, "PUT", "/routes/" + alias, grounds);
    }
}
