package dev.tadka.platform.jobs;

/** This attempt must end now: the job was cancelled or taken over, or the service is shutting down. Let it propagate. */
public final class JobStopped extends RuntimeException {

    JobStopped(StopReason reason) {
        super("The job was stopped: " + reason);
    }
}
