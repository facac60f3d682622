package dev.tadka.console.service;

import dev.tadka.contract.client.TadkaClient;
import dev.tadka.contract.console.Stage;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.jobs.JobCalls;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.util.List;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Modifying;
import org.springframework.data.jpa.repository.NativeQuery;
import org.springframework.stereotype.Component;
import org.springframework.transaction.annotation.Transactional;

/** Cancels the stage's job that an ended run leaves behind, even if its service is down just then. */
@Component
public class AbandonedJobs {

    /** A run is not cancelled until this call has returned. */
    private static final Duration CALL_LIMIT = Duration.ofMillis(750);

    @Entity(name = "abandoned_job")
    @SuppressWarnings("NullAway.Init")
    static final class AbandonedJob {
        @Id
        String stageJob;

        @Enumerated(EnumType.STRING)
        Stage stage;
    }

    /** Two threads may add or remove the same job at once, so neither statement reads the row first. */
    interface AbandonedJobRows extends JpaRepository<AbandonedJob, String> {
        @Transactional
        @Modifying
        @NativeQuery("INSERT INTO abandoned_job (stage, stage_job) VALUES (:stage, :job) ON CONFLICT DO NOTHING")
        void add(String stage, String job);
    }

    private final AbandonedJobRows rows;
    private final TadkaClient services;

    AbandonedJobs(AbandonedJobRows rows, TadkaClient services) {
        this.rows = rows;
        this.services = services;
    }

    public void add(Stage stage, String jobId) throws InterruptedException {
        rows.add(stage.name(), jobId);
        cancel(stage, jobId);
    }

    /** Asks each to stop again, and returns whether a trainer says that it still holds its memory. */
    boolean cancelAll() throws InterruptedException {
        boolean training = false;
        for (AbandonedJob job : rows.findAll()) {
            training |= cancel(job.stage, job.stageJob) && job.stage == Stage.TRAIN;
        }
        return training;
    }

    /** Returns whether its service says that it is still stopping. */
    private boolean cancel(Stage stage, String jobId) throws InterruptedException {
        try {
            JobCalls jobs = services.with(options -> options.within(CALL_LIMIT))
                    .of(stage.service())
                    .jobs();
            if (jobs.cancel(JobId.of(jobId)).finishedAt() == null) {
                return true;
            }
        } catch (CallRefused refusal) {
            if (!refusal.isNotFound()) {
                return false;
            }
        }
        rows.deleteAllByIdInBatch(List.of(jobId));
        return false;
    }
}
