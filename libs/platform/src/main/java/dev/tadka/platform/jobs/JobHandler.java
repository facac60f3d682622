package dev.tadka.platform.jobs;

import dev.tadka.contract.jobs.JobFailed;

/**
 * One kind of job; declare it as a bean. After a crash or a shutdown the job is run again from the top, maybe by another
 * replica, so {@link #run} must pick up what an earlier attempt finished.
 *
 * @param <P> the parameters, which are stored as JSON
 */
public interface JobHandler<P> {

    /** Stored with each job, so it never changes. */
    String kind();

    Class<P> parametersType();

    /**
     * Does the work on a thread of its own, which is interrupted on cancel and on shutdown. Throw {@link JobFailed} to
     * tell the user why it cannot be done.
     *
     * @return the job's result, written as JSON
     */
    Object run(P parameters, JobContext job) throws Exception;

    /**
     * Ends what the job started outside this process. Called once the job has failed or is cancelled, even if that
     * happened while no replica was running it. Not called on shutdown, since the next attempt carries on.
     */
    default void cleanUp(P parameters, JobContext job) throws Exception {}
}
