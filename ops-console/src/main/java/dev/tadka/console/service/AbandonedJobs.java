package dev.tadka.console.service;

import dev.tadka.console.stage.Answer;
import dev.tadka.console.stage.Stage;
import dev.tadka.console.stage.StageServices;
import java.time.Duration;
import org.springframework.http.HttpStatus;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Cancels the stage's job that an ended run leaves behind, even if its service is down just then. */
@Component
public class AbandonedJobs {

    /** A run is not cancelled until this call has returned. */
    private static final Duration CALL_LIMIT = Duration.ofMillis(750);

    private record Abandoned(Stage stage, String jobId) {}

    private final JdbcClient jdbc;
    private final StageServices services;

    AbandonedJobs(JdbcClient jdbc, StageServices services) {
        this.jdbc = jdbc;
        this.services = services;
    }

    public void add(Stage stage, String jobId) throws InterruptedException {
        jdbc.sql("INSERT INTO abandoned_job (stage, stage_job) VALUES (:stage, :job) ON CONFLICT DO NOTHING")
                .param("stage", stage.name())
                .param("job", jobId)
                .update();
        cancel(new Abandoned(stage, jobId));
    }

    /** Asks each to stop again, and returns whether a trainer says that it still holds its memory. */
    boolean cancelAll() throws InterruptedException {
        boolean training = false;
        for (Abandoned job : jdbc.sql("SELECT stage, stage_job FROM abandoned_job")
                .query((row, _) -> new Abandoned(Stage.valueOf(row.getString("stage")), row.getString("stage_job")))
                .list()) {
            training |= cancel(job) && job.stage() == Stage.TRAIN;
        }
        return training;
    }

    /** Returns whether its service says that it is still stopping. */
    private boolean cancel(Abandoned job) throws InterruptedException {
        Answer answer = services.callWithin(CALL_LIMIT, job.stage(), "POST", "/jobs/" + job.jobId() + "/cancel");
        if (answer.body().hasNonNull("finishedAt") || answer.status() == HttpStatus.NOT_FOUND.value()) {
            jdbc.sql("DELETE FROM abandoned_job WHERE stage_job = :job")
                    .param("job", job.jobId())
                    .update();
            return false;
        }
        return answer.succeeded();
    }
}
