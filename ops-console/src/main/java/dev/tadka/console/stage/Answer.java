package dev.tadka.console.stage;

import dev.tadka.contract.console.Stage;
import dev.tadka.contract.jobs.JobFailed;
import tools.jackson.databind.JsonNode;

/** What a stage's service replied. */
public record Answer(Stage stage, int status, JsonNode body) {

    public boolean succeeded() {
        return status < 300;
    }

    public String detail() {
        return body.path("detail").asString(stage.service().processName() + " answered " + status);
    }

    public JsonNode orFail() {
        if (!succeeded()) {
            throw new JobFailed(detail());
        }
        return body;
    }
}
