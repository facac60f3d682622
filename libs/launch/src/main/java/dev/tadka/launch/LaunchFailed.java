package dev.tadka.launch;

/** A process could not be started or stopped. The message names the process and the cause. */
public final class LaunchFailed extends RuntimeException {

    public LaunchFailed(String message) {
        super(message);
    }

    public LaunchFailed(String message, Throwable cause) {
        super(message, cause);
    }
}
