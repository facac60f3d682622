package dev.tadka.platform.jobs;

import dev.tadka.contract.jobs.JobCalls;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Each job's history. Writers hold the job's row lock, so a job's events commit in the order of their ids. */
final class JobEvents {

    static final int BATCH = JobCalls.EVENT_BATCH;

    private final JdbcClient jdbc;

    JobEvents(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    void add(UUID jobId, String type, Object data) {
        jdbc.sql("INSERT INTO job_event (job_id, type, data) VALUES (:id, :type, :data::json)")
                .param("id", jobId)
                .param("type", type)
                .param("data", StoredJson.MAPPER.writeValueAsString(data))
                .update();
    }

    void addState(UUID jobId, JobState state) {
        add(jobId, "state", Map.of("state", state));
    }

    List<JobEvent> after(UUID jobId, long eventId) {
        return jdbc.sql(
                        "SELECT id, at, type, data FROM job_event WHERE job_id = :id AND id > :after ORDER BY id LIMIT :batch")
                .param("id", jobId)
                .param("after", eventId)
                .param("batch", BATCH)
                .query((row, _) -> new JobEvent(
                        row.getLong("id"),
                        row.getObject("at", OffsetDateTime.class).toInstant(),
                        row.getString("type"),
                        StoredJson.MAPPER.readTree(row.getString("data"))))
                .list();
    }
}
