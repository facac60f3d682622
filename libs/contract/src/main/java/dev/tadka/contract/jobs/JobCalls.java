package dev.tadka.contract.jobs;

import dev.tadka.contract.http.Page;
import dev.tadka.contract.http.ServiceConnection;
import dev.tadka.contract.ids.JobId;
import dev.tadka.contract.json.StoredJson;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** The jobs of one service. */
public record JobCalls(ServiceConnection connection) {

    /** The most events that one reply holds. */
    public static final int EVENT_BATCH = 1000;

    private static final Duration POLL = Duration.ofMillis(700);

    /** @param idempotencyKey a second start with the same key finds the first one's job */
    public <R> Job<R> start(String route, Object request, @Nullable String idempotencyKey, Class<R> result)
            throws InterruptedException {
        return StoredJson.MAPPER.treeToValue(
                connection.send("POST", route, request, idempotencyKey), ServiceConnection.typeOf(Job.class, result));
    }

    public <R> Job<R> get(JobId id, Class<R> result) throws InterruptedException {
        return connection.get("/jobs/" + id, ServiceConnection.typeOf(Job.class, result));
    }

    /** Newest first, of all kinds unless one is given. */
    public <R> Page<Job<R>> list(@Nullable String kind, int page, int size, Class<R> result)
            throws InterruptedException {
        String route = kind == null ? "/jobs" : "/jobs?kind=" + ServiceConnection.encoded(kind);
        return connection.page(route, page, size, ServiceConnection.typeOf(Job.class, result));
    }

    public Job<JsonNode> cancel(JobId id) throws InterruptedException {
        return start("/jobs/" + id + "/cancel", Map.of(), null, JsonNode.class);
    }

    /** All that has happened since the event with this id; 0 for all. */
    public List<JobEvent> events(JobId id, long after) throws InterruptedException {
        List<JobEvent> events = new ArrayList<>();
        List<JobEvent> batch;
        do {
            batch = connection.get(
                    "/jobs/" + id + "/events?after="
                            + (events.isEmpty() ? after : events.getLast().id()),
                    ServiceConnection.typeOf(List.class, JobEvent.class));
            events.addAll(batch);
        } while (batch.size() >= EVENT_BATCH);
        return events;
    }

    /** Returns the job when it has ended, in whatever state. */
    public <R> Job<R> await(JobId id, Class<R> result) throws InterruptedException {
        return follow(id, result, 0, _ -> {}, _ -> {});
    }

    /** As {@link #await}, and tells of each event after the given one, and of the job each time it is read. */
    public <R> Job<R> follow(JobId id, Class<R> result, long after, Consumer<JobEvent> onEvent, Consumer<Job<R>> onRead)
            throws InterruptedException {
        long heard = after;
        while (true) {
            // The job is read first, so that one seen as ended has no events still to come.
            Job<R> job = get(id, result);
            for (JobEvent event : events(id, heard)) {
                heard = event.id();
                onEvent.accept(event);
            }
            onRead.accept(job);
            if (job.state().isEnded()) {
                return job;
            }
            Thread.sleep(POLL);
        }
    }
}
