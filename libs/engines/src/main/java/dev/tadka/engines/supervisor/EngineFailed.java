package dev.tadka.engines.supervisor;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.inference.ModelRole;

/** A role's model could not be had, started or reached. */
public final class EngineFailed extends JobFailed {

    private final String reason;

    EngineFailed(ModelRole role, String reason) {
        super("The " + role.label() + " is not available. " + reason);
        this.reason = reason;
    }

    EngineFailed(ModelRole role, RuntimeException cause) {
        this(role, String.valueOf(cause.getMessage()));
        initCause(cause);
    }

    static EngineFailed cancelled(ModelRole role) {
        Thread.currentThread().interrupt();
        return new EngineFailed(role, "Starting it was cancelled.");
    }

    String reason() {
        return reason;
    }
}
