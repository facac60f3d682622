package dev.tadka.engines.supervisor;

import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.inference.Role;

/** A role's model could not be had, started or reached. */
public final class EngineFailed extends JobFailed {

    EngineFailed(Role role, String reason) {
        super("The " + role.label() + " is not available. " + reason);
    }

    EngineFailed(Role role, RuntimeException cause) {
        this(role, String.valueOf(cause.getMessage()));
        initCause(cause);
    }

    static EngineFailed cancelled(Role role) {
        Thread.currentThread().interrupt();
        return new EngineFailed(role, "Starting it was cancelled.");
    }
}
