package dev.tadka.console.service;

import dev.tadka.contract.gateway.StudentServer;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.engines.supervisor.ModelChoice;

/** Turns a pipeline's student into the gateway's record of it, and back. The two have the same fields. */
public final class RecordedStudents {
    private RecordedStudents() {}

    public static StudentServer of(ModelChoice student) {
        return StoredJson.MAPPER.convertValue(student, StudentServer.class);
    }

    public static ModelChoice choiceOf(StudentServer recorded) {
        return StoredJson.MAPPER.convertValue(recorded, ModelChoice.class);
    }
}
