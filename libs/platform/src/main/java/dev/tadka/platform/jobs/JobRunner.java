package dev.tadka.platform.jobs;

import static java.util.Objects.requireNonNullElse;

import dev.tadka.contract.artifacts.ArtifactUnavailable;
import dev.tadka.contract.http.CallRefused;
import dev.tadka.contract.install.HomeLayout;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Problems;
import java.io.IOException;
import java.sql.SQLException;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.core.NestedExceptionUtils;
import org.springframework.dao.DataAccessException;
import org.springframework.util.FileSystemUtils;
import org.springframework.web.ErrorResponseException;
import tools.jackson.databind.JsonNode;

/** Runs one attempt of a job, and records how it ended. */
final class JobRunner {

    static final String TASK = "job";

    private static final Logger log = LoggerFactory.getLogger(JobRunner.class);
    // A job that takes its service down must not do so for ever.
    private static final int MOST_CRASHES = 8;

    private final Function<String, Optional<JobHandler<?>>> handlers;
    private final AttemptLedger ledger;
    private final HomeLayout folders;
    private final Set<JobContext> running = ConcurrentHashMap.newKeySet();
    private volatile boolean shuttingDown;

    JobRunner(Function<String, Optional<JobHandler<?>>> handlers, AttemptLedger ledger, HomeLayout folders) {
        this.handlers = handlers;
        this.ledger = ledger;
        this.folders = folders;
    }

    /** Returns whether the job needs no further attempt. */
    boolean run(UUID jobId) {
        JobAttempt attempt = ledger.claim(jobId).orElse(null);
        if (attempt == null) {
            return true;
        }
        JobContext job = new JobContext(attempt, ledger, folders);
        running.add(job);
        try {
            Optional<JobHandler<?>> handler = handlers.apply(attempt.kind());
            if (handler.isEmpty()) {
                return end(
                        attempt,
                        job,
                        JobState.FAILED,
                        null,
                        "This service cannot run a job of the kind " + attempt.kind() + ".");
            }
            return run(handler.get(), attempt, job);
        } catch (JobStopped superseded) {
            log.warn("Job {} has been taken over; leaving it to its new owner", jobId);
            return false;
        } finally {
            running.remove(job);
        }
    }

    void syncRunningJobs() {
        for (JobContext job : running) {
            try {
                job.syncWithDatabase();
            } catch (DataAccessException e) {
                log.warn("Cannot save the progress of job {}; will try again: {}", job.id(), e.getMessage());
            }
        }
    }

    void handBackRunningJobs() {
        shuttingDown = true;
        running.forEach(job -> job.stop(StopReason.SHUTTING_DOWN));
    }

    private <P> boolean run(JobHandler<P> handler, JobAttempt attempt, JobContext job) {
        JsonNode result;
        try {
            if (attempt.cancelRequested() || shuttingDown) {
                job.stop(attempt.cancelRequested() ? StopReason.CANCELLED : StopReason.SHUTTING_DOWN);
            }
            job.checkCancelled();
            if (attempt.crashes() > MOST_CRASHES) {
                throw new JobFailed(
                        "The service died " + attempt.crashes() + " times while running this job. See its log.");
            }
            result = StoredJson.MAPPER.valueToTree(handler.run(parameters(handler, attempt), job));
        } catch (Throwable fault) { // errors too: a job that ran out of memory has failed, and must say so
            job.endInterrupts();
            return stopped(handler, attempt, job, fault);
        }
        job.endInterrupts();
        return end(attempt, job, JobState.SUCCEEDED, result, null);
    }

    private <P> boolean stopped(JobHandler<P> handler, JobAttempt attempt, JobContext job, Throwable fault) {
        // Asked afresh, because cleaning up after losing the job would end the new owner's processes.
        Optional<StopReason> asked = ledger.sync(attempt, null);
        if (asked.equals(Optional.of(StopReason.SUPERSEDED))) {
            throw new JobStopped(StopReason.SUPERSEDED);
        }
        // A job that fails between its user's cancel and the next sync is cancelled all the same.
        asked.ifPresent(job::stop);
        if (job.stopReason() == StopReason.SHUTTING_DOWN || (!job.isCancelled() && isDatabaseOutage(fault))) {
            log.info("Job {} is handed back, and will carry on in a later attempt", job.id());
            ledger.leave(attempt, JobState.QUEUED, null, null);
            return false;
        }
        if (!job.isCancelled() && isDiskFull(fault)) {
            job.say("Waiting for room: the disk under " + folders.workRoot()
                    + " is full. The job goes on when some is freed.");
            ledger.leave(attempt, JobState.QUEUED, null, null);
            return false;
        }
        try {
            handler.cleanUp(parameters(handler, attempt), job);
        } catch (Exception e) {
            log.warn("Job {} could not clean up", job.id(), e);
        }
        if (job.isCancelled()) {
            return end(attempt, job, JobState.CANCELLED, null, null);
        }
        log.warn("Job {} failed", job.id(), fault);
        return end(attempt, job, JobState.FAILED, null, explanation(fault));
    }

    private boolean end(
            JobAttempt attempt, JobContext job, JobState state, @Nullable Object result, @Nullable String error) {
        job.syncWithDatabase();
        ledger.leave(attempt, state, result, error);
        try {
            FileSystemUtils.deleteRecursively(job.workFolderPath());
        } catch (IOException e) {
            log.warn("Cannot delete the work folder of job {}", job.id(), e);
        }
        return true;
    }

    private static <P> P parameters(JobHandler<P> handler, JobAttempt attempt) {
        return StoredJson.MAPPER.readValue(attempt.parameters(), handler.parametersType());
    }

    // A handler that has put a full disk in its own words has also decided that it ends the job.
    private static boolean isDiskFull(Throwable fault) {
        return !(fault instanceof JobFailed)
                && NestedExceptionUtils.getMostSpecificCause(fault) instanceof IOException cause
                && String.valueOf(cause.getMessage()).matches("(?s).*(No space left on device|Disk quota exceeded).*");
    }

    // SQL states 08 and 57P are a lost connection and a server going down.
    private static boolean isDatabaseOutage(Throwable fault) {
        return Stream.iterate(fault, Objects::nonNull, Throwable::getCause)
                .limit(20)
                .anyMatch(cause -> cause instanceof java.sql.SQLTransientConnectionException
                        || (cause instanceof SQLException sql
                                && String.valueOf(sql.getSQLState()).matches("08...|57P..")));
    }

    private static String explanation(Throwable fault) {
        return switch (fault) {
            case JobFailed failed -> String.valueOf(failed.getMessage());
            case CallRefused refusal -> refusal.problem().detail();
            case ArtifactUnavailable absent -> explanation(Problems.of(absent));
            case ErrorResponseException refusal ->
                String.valueOf(refusal.getBody().getDetail());
            default -> {
                Throwable cause = NestedExceptionUtils.getMostSpecificCause(fault);
                yield requireNonNullElse(fault.getMessage(), "The job failed") + " ("
                        + cause.getClass().getSimpleName() + ")";
            }
        };
    }
}
