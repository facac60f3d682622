package dev.tadka.platform.jobs;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tadka.contract.http.Page;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobEvent;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.contract.json.StoredJson;
import dev.tadka.platform.web.Paging;
import dev.tadka.platform.web.Problems;
import io.swagger.v3.oas.annotations.Operation;
import jakarta.servlet.http.HttpServletResponse;
import jakarta.validation.Valid;
import java.io.IOException;
import java.io.OutputStream;
import java.time.Duration;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springdoc.core.annotations.ParameterObject;
import org.springframework.beans.factory.ObjectProvider;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

@RestController
@RequestMapping("/api/v1/jobs")
class JobRoutes {

    private static final Duration EVENT_POLL = Duration.ofMillis(300);

    private final Jobs jobs;
    private final JobEvents events;
    private final JobScheduling scheduling;
    private final ObjectProvider<JobHandler<?>> handlers;

    JobRoutes(Jobs jobs, JobEvents events, JobScheduling scheduling, ObjectProvider<JobHandler<?>> handlers) {
        this.handlers = handlers;
        this.jobs = jobs;
        this.events = events;
        this.scheduling = scheduling;
    }

    @Operation(summary = "List this service's jobs, newest first")
    @GetMapping
    Page<Job<JsonNode>> listJobs(
            @RequestParam(required = false) @Nullable String kind,
            @RequestParam(required = false) @Nullable JobState state,
            @Valid @ParameterObject Paging paging) {
        List<String> kinds = handlers.stream().map(JobHandler::kind).sorted().toList();
        if (kind != null && !kinds.contains(kind)) {
            throw Problems.badField(
                    "kind",
                    kinds.isEmpty() ? "this service has no jobs" : "must be one of " + String.join(", ", kinds));
        }
        return jobs.list(kind, state, paging);
    }

    @Operation(summary = "Read a job's state, progress, result and profile")
    @GetMapping("/{id}")
    Job<JsonNode> job(@PathVariable UUID id) {
        return jobs.require(id);
    }

    @Operation(summary = "Ask a job to stop")
    @PostMapping("/{id}/cancel")
    Job<JsonNode> cancelJob(@PathVariable UUID id) {
        return jobs.cancel(id);
    }

    @Operation(
            summary = "Follow a job as server-sent events until it ends",
            description = "With `Accept: application/json`, the reply is a list of up to 1,000 events after `after`.")
    @GetMapping("/{id}/events")
    void jobEvents(
            @PathVariable UUID id,
            @RequestParam(defaultValue = "0") long after,
            @RequestHeader(name = "Last-Event-ID", defaultValue = "0") long lastEventId,
            @RequestHeader(name = HttpHeaders.ACCEPT, defaultValue = "") String accept,
            HttpServletResponse response)
            throws IOException, InterruptedException {
        jobs.require(id);
        if (accept.startsWith(MediaType.APPLICATION_JSON_VALUE)) {
            response.setContentType(MediaType.APPLICATION_JSON_VALUE);
            response.getOutputStream().write(StoredJson.MAPPER.writeValueAsBytes(events.after(id, after)));
        } else {
            response.setContentType(MediaType.TEXT_EVENT_STREAM_VALUE);
            stream(id, Math.max(after, lastEventId), response.getOutputStream());
        }
    }

    private void stream(UUID id, long after, OutputStream out) throws IOException, InterruptedException {
        long sent = after;
        while (scheduling.isRunning()) {
            // The job is read first, so that one seen as ended has no events still to come.
            Job<JsonNode> job = jobs.require(id);
            List<JobEvent> batch = events.after(id, sent);
            for (JobEvent event : batch) {
                out.write("id: %d\nevent: %s\ndata: %s\n\n"
                        .formatted(event.id(), event.type(), event.data())
                        .getBytes(UTF_8));
                sent = event.id();
            }
            // Sent even when unchanged: a write is the only way to notice that the client has left.
            out.write(("event: progress\ndata: " + StoredJson.MAPPER.writeValueAsString(job.progress()) + "\n\n")
                    .getBytes(UTF_8));
            out.flush();
            if (batch.size() < JobEvents.BATCH) {
                if (job.state().isEnded()) {
                    return;
                }
                Thread.sleep(EVENT_POLL);
            }
        }
    }
}
