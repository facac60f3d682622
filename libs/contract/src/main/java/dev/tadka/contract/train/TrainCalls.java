package dev.tadka.contract.train;

import dev.tadka.contract.common.ServiceCalls;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.Rehearsal;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The routes of the training coordinator. */
public final class TrainCalls extends ServiceCalls {

    public TrainCalls(ServiceConnection connection) {
        super(connection);
    }

    public Job<TrainingResult> start(TrainingRequest request, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/trainings", request, idempotencyKey, TrainingResult.class);
    }

    /** What this request made before. Starts nothing. */
    public Optional<TrainingResult> lookUp(TrainingRequest request) throws InterruptedException {
        return connection().lookUp("/trainings/lookup", request, TrainingResult.class);
    }

    /** Fills in the defaults. The service reads the section as it was written, and so refuses an unknown key. */
    public TrainingSettings checkSettings(JsonNode written) throws InterruptedException {
        return connection().post("/trainings/settings", written, TrainingSettings.class);
    }

    /** Refuses settings that the machines they name are sure not to run. */
    public void checkMachines(TrainingSettings settings) throws InterruptedException {
        var _ = connection().post("/trainings/check", settings, TrainingSettings.class);
    }

    public Job<Rehearsal> rehearse(TrainingPreparation training, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/trainings/rehearsals", training, idempotencyKey, Rehearsal.class);
    }

    /** The result is the student, at the revision that every node now has. */
    public Job<Student> download(TrainingPreparation training, @Nullable String idempotencyKey)
            throws InterruptedException {
        return jobs().start("/trainings/downloads", training, idempotencyKey, Student.class);
    }
}
