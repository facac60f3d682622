package dev.tadka.platform.jobs;

import dev.tadka.contract.jobs.Job;
import java.net.URI;
import org.springframework.http.ResponseEntity;

/** The reply of a route that starts long work. */
public final class Accepted {

    private Accepted() {}

    public static <R> ResponseEntity<Job<R>> job(Job<R> job) {
        return ResponseEntity.accepted()
                .location(URI.create("/api/v1/jobs/" + job.id()))
                .body(job);
    }

    /** Naming the result's record puts its schema into the OpenAPI document. */
    public static <R> ResponseEntity<Job<R>> job(Job<?> job, Class<R> result) {
        return job(job.withResultAs(result));
    }
}
