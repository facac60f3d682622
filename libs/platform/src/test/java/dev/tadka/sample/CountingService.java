package dev.tadka.sample;

import dev.tadka.contract.artifacts.ArtifactDraft;
import dev.tadka.contract.artifacts.ArtifactKind;
import dev.tadka.contract.artifacts.ArtifactStore;
import dev.tadka.contract.artifacts.Provenance;
import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobFailed;
import dev.tadka.platform.jobs.Accepted;
import dev.tadka.platform.jobs.JobContext;
import dev.tadka.platform.jobs.JobHandler;
import dev.tadka.platform.jobs.Jobs;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.http.ResponseEntity;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RestController;
import tools.jackson.databind.JsonNode;

/** The smallest service with a resumable job: it counts, and writes a row for each number. */
@SpringBootApplication
@RestController
public class CountingService implements JobHandler<CountingService.Count> {

    /** At {@code holdAt} the job waits, with an artifact half written, until the file {@code release} exists. */
    public record Count(@NotNull @Min(1) Integer to, Integer holdAt, String release, String failWith) {}

    /** A job that is to fail with these words is cancelled the moment before. */
    public static final String JUST_CANCELLED = "Its helper was cancelled too.";

    public static final Set<UUID> CLEANED_UP = ConcurrentHashMap.newKeySet();

    private final Jobs jobs;
    private final JdbcClient jdbc;
    private final ArtifactStore artifacts;

    CountingService(Jobs jobs, JdbcClient jdbc, ArtifactStore artifacts) {
        this.jobs = jobs;
        this.jdbc = jdbc;
        this.artifacts = artifacts;
    }

    public static void main(String[] args) {
        SpringApplication.run(CountingService.class, args);
    }

    @PostMapping("/api/v1/counts")
    ResponseEntity<Job<JsonNode>> count(
            @Valid @RequestBody Count count, @RequestHeader(name = Jobs.IDEMPOTENCY_KEY, required = false) String key) {
        return Accepted.job(jobs.submit(kind(), count, key));
    }

    @GetMapping("/api/v1/counts/{id}")
    List<Integer> counted(@PathVariable UUID id) {
        return jdbc.sql("SELECT number FROM counted WHERE job_id = ? ORDER BY number")
                .param(id)
                .query(Integer.class)
                .list();
    }

    @Override
    public String kind() {
        return "count";
    }

    @Override
    public Class<Count> parametersType() {
        return Count.class;
    }

    @Override
    public Object run(Count count, JobContext job) throws Exception {
        if (JUST_CANCELLED.equals(count.failWith())) {
            jobs.cancel(job.id());
        }
        if (count.failWith() != null) {
            throw new JobFailed(count.failWith());
        }
        try (var _ = job.phase("count");
                ArtifactDraft draft = artifacts.draft(ArtifactKind.FEEDBACK)) {
            Files.writeString(draft.file("first.txt"), job.id().toString());
            for (int next = job.recall("counted", Integer.class).orElse(0) + 1; next <= count.to(); next++) {
                int number = next;
                while (Objects.equals(count.holdAt(), number) && Files.notExists(Path.of(count.release()))) {
                    Thread.sleep(50);
                }
                job.fenced(() -> {
                    jdbc.sql("INSERT INTO counted VALUES (?, ?)")
                            .params(job.id(), number)
                            .update();
                    job.remember("counted", number);
                });
                job.progress(number, count.to(), "numbers");
            }
            job.say("Counted to " + count.to());
            Files.writeString(draft.file("last.txt"), count.to().toString());
            return Map.of(
                    "id",
                    draft.publish(new Provenance(null, List.of(), Map.of(), Map.of()))
                            .id());
        }
    }

    @Override
    public void cleanUp(Count count, JobContext job) {
        CLEANED_UP.add(job.id());
    }
}
