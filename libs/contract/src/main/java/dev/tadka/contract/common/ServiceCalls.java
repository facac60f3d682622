package dev.tadka.contract.common;

import dev.tadka.contract.artifacts.ArtifactCalls;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.jobs.JobCalls;
import java.io.IOException;
import java.net.http.HttpResponse;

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

    /** In Prometheus's text format. */
    public final String metrics() throws IOException, InterruptedException {
        HttpResponse<String> reply = connection.exchange(connection.authorized("/actuator/prometheus"));
        if (reply.statusCode() != 200) {
            throw new IOException("The metrics were refused with " + reply.statusCode());
        }
        return reply.body();
    }

    public final boolean isReady() throws InterruptedException {
        return connection.isReady();
    }
}
