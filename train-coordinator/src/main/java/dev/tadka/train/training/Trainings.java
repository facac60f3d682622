package dev.tadka.train.training;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.platform.install.Install;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.Jobs;
import dev.tadka.platform.web.Problems;
import dev.tadka.system.Sha256;
import dev.tadka.train.checkpoint.CheckpointFolder;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Semaphore;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Repository;

/** Which checkpoint folder each job uses, and which job may write to it now. */
@Repository
class Trainings {

    private static final Pattern JOB_ID = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    private static final Duration POLL = Duration.ofMillis(500);

    private final JdbcClient jdbc;
    private final Jobs jobs;
    private final Path artifactRoot;

    // Waiting jobs must not take every job thread: after a restart, the job they wait for needs one.
    private final Semaphore waitingPlaces = new Semaphore(2);

    Trainings(JdbcClient jdbc, Jobs jobs, Install install) {
        this.artifactRoot = install.folders().artifactRoot();
        this.jdbc = jdbc;
        this.jobs = jobs;
    }

    void add(UUID jobId, CheckpointFolder folder) {
        jdbc.sql("INSERT INTO training (job_id, checkpoint_folder) VALUES (:job, :folder) ON CONFLICT DO NOTHING")
                .param("job", jobId)
                .param("folder", stored(folder))
                .update();
    }

    void made(UUID jobId, String artifactId) {
        jdbc.sql("UPDATE training SET artifact_id = :artifact WHERE job_id = :job")
                .param("job", jobId)
                .param("artifact", artifactId)
                .update();
    }

    /** Empty for a job that has not come as far as choosing a folder, and a 404 for an unknown id. */
    Optional<CheckpointFolder> requireByJobOrArtifact(String id) {
        if (JOB_ID.matcher(id).matches()) {
            return folder(
                    "SELECT checkpoint_folder FROM training WHERE job_id = :id",
                    jobs.require(UUID.fromString(id)).id().value());
        }
        return Optional.of(Optional.of(id)
                .filter(Sha256::isDigest)
                .flatMap(artifact -> folder(
                        "SELECT checkpoint_folder FROM training WHERE artifact_id = :id ORDER BY created_at LIMIT 1",
                        artifact))
                .orElseThrow(() -> Problems.notFound("There is no training with this id.")));
    }

    /** Returns once the job is the only one that writes to the folder. It stays so until it has ended. */
    void hold(JobContext job, CheckpointFolder folder) throws InterruptedException {
        UUID holder = tryToHold(job.id(), folder);
        if (holder.equals(job.id())) {
            return;
        }
        if (!waitingPlaces.tryAcquire()) {
            throw new JobFailed(
                    "Job " + holder + " is training the same thing. Follow that job, or ask again when it ends.");
        }
        try {
            job.say("Waiting for job " + holder + ", which is training the same thing");
            while (!tryToHold(job.id(), folder).equals(job.id())) {
                Thread.sleep(POLL);
            }
        } finally {
            waitingPlaces.release();
        }
    }

    Optional<CheckpointFolder> heldBy(UUID jobId) {
        return folder("SELECT checkpoint_folder FROM folder_holder WHERE job_id = :id", jobId);
    }

    /** Returns the holder, which is this job if the folder was free. */
    private UUID tryToHold(UUID jobId, CheckpointFolder folder) {
        UUID holder = replaceHolder(folder, jobId, jobId);
        boolean ended = jobs.find(holder).map(job -> job.state().isEnded()).orElse(true);
        return ended ? replaceHolder(folder, holder, jobId) : holder;
    }

    private UUID replaceHolder(CheckpointFolder folder, UUID expected, UUID next) {
        return jdbc.sql("""
                INSERT INTO folder_holder AS held (checkpoint_folder, job_id) VALUES (:folder, :next)
                ON CONFLICT (checkpoint_folder) DO UPDATE
                SET job_id = CASE WHEN held.job_id = :expected THEN excluded.job_id ELSE held.job_id END
                RETURNING job_id
                """)
                .param("folder", stored(folder))
                .param("expected", expected)
                .param("next", next)
                .query(UUID.class)
                .single();
    }

    /** A folder under the artifact root is stored relative to it, since a home can be moved or restored elsewhere. */
    private String stored(CheckpointFolder folder) {
        Path path = folder.path();
        return (path.startsWith(artifactRoot) ? artifactRoot.relativize(path) : path).toString();
    }

    private Optional<CheckpointFolder> folder(String query, Object id) {
        return jdbc.sql(query)
                .param("id", id)
                .query(String.class)
                .optional()
                .map(path -> new CheckpointFolder(artifactRoot.resolve(path)));
    }
}
