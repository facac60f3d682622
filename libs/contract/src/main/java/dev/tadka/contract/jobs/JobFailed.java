package dev.tadka.contract.jobs;

/** A job cannot be done. The message becomes its {@code error}, so it names the cause in the user's terms. */
public class JobFailed extends RuntimeException {

    public JobFailed(String message) {
        super(message);
    }

    public JobFailed(String message, Throwable cause) {
        super(message, cause);
    }
}
