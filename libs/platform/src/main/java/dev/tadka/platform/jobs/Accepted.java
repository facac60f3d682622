package dev.tadka.platform.jobs;

import java.net.URI;
import org.springframework.http.ResponseEntity;

/** The reply of a route that starts long work. */
public final class Accepted {

    private Accepted() {}

    public static ResponseEntity<Job> job(Job job) {
        return ResponseEntity.accepted()
                .location(URI.create("/api/v1/jobs/" + job.id()))
                .body(job);
    }
}
