package dev.tadka.contract.common;

import dev.tadka.contract.artifacts.ArtifactCalls;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.jobs.JobCalls;

/** What every service answers. Each service's own calls extend it. */
public class ServiceCalls {

    private final ServiceConnection connection;

    public ServiceCalls(ServiceConnection connection) {
        this.connection = connection;
    }

    public final ServiceConnection connection() {
        return connection;
    }

    public final JobCalls jobs() {
        return new JobCalls(connection);
    }

    public final ArtifactCalls artifacts() {
        return new ArtifactCalls(connection);
    }

    public final boolean isReady() throws InterruptedException {
        return connection.isReady();
    }
}
