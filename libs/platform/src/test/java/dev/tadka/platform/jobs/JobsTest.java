package dev.tadka.platform.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import dev.tadka.contract.jobs.Job;
import dev.tadka.contract.jobs.JobState;
import dev.tadka.sample.CountingService;
import dev.tadka.sample.CountingService.Count;
import dev.tadka.testkit.Api;
import dev.tadka.testkit.Reply;
import dev.tadka.testkit.RunningService;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;
import tools.jackson.databind.JsonNode;

class JobsTest {

    private static final RunningService SERVICE = RunningService.shared(CountingService.class, Map.of());

    @TempDir
    Path scratch;

    @Test
    void aJobReportsItsProgressProfileEventsAndResult() {
        Reply accepted = api().post("/api/v1/counts", Map.of("to", 3));
        String location = accepted.headers().firstValue("Location").orElseThrow();

        assertThat(api().get(location + "/events").body())
                .containsSubsequence("queued", "running", "Counted to 3", "succeeded");
        JsonNode job = api().get(location).expect(200);
        assertThat(job.path("progress").toString()).isEqualTo("{\"done\":3,\"total\":3,\"unit\":\"numbers\"}");
        assertThat(job.at("/profile/phases/0/name").asString()).isEqualTo("count");
        assertThat(api().get("/api/v1/artifacts/feedback/"
                                + job.at("/result/id").asString() + "/files/last.txt")
                        .body())
                .isEqualTo("3");
    }

    @Test
    void anIdempotencyKeyNamesOneRequest() {
        Function<Integer, Reply> submit = to -> api().send(
                        api().json("POST", "/api/v1/counts", Map.of("to", to)).header("Idempotency-Key", "once"));

        assertThat(submit.apply(2).expect(202).path("id"))
                .isEqualTo(submit.apply(2).expect(202).path("id"));
        assertThat(submit.apply(3).problem(422)).contains("Idempotency-Key");
    }

    @Test
    void aFailedJobSaysWhyAndCleansUp() {
        JsonNode job = api().awaitJob(api().post("/api/v1/counts", new Count(1, null, null, "The oven is cold.")));

        assertThat(job.path("state").asString()).isEqualTo("failed");
        assertThat(job.path("error").asString()).isEqualTo("The oven is cold.");
        assertThat(CountingService.CLEANED_UP)
                .contains(UUID.fromString(job.path("id").asString()));
    }

    @Test
    void aScrapeAsksOnceAndIsAnsweredThoughItsQueryIsNot() throws SQLException {
        try (Connection holder = SERVICE.bean(DataSource.class).getConnection();
                Statement sql = holder.createStatement()) {
            holder.setAutoCommit(false);
            sql.execute("LOCK TABLE job");

            assertThat(api().metric("tadka_jobs", "state=\"queued\"")).isNaN();
            try (ResultSet waiting = sql.executeQuery("""
                    SELECT count(*) FROM pg_stat_activity
                    WHERE datname = current_database() AND wait_event_type = 'Lock' AND query LIKE '%GROUP BY kind%'
                    """)) {
                waiting.next();
                // On a busy machine the one query may not have begun, or may have been given up.
                assertThat(waiting.getInt(1)).isLessThanOrEqualTo(1);
            }
            holder.rollback();
        }

        assertThat(api().metric("tadka_jobs", "state=\"queued\"")).isNotNaN();
    }

    @Test
    void phasesAndOutcomesAreMetered() {
        double verdicts = api().metric("tadka_phase_verdicts_total");
        double succeeded = api().metric("tadka_jobs_ended", "kind=\"count\"", "outcome=\"succeeded\"");

        JsonNode job = api().awaitJob(api().post("/api/v1/counts", Map.of("to", 1)));
        JsonNode failed = api().awaitJob(api().post("/api/v1/counts", new Count(1, null, null, "No gas.")));

        assertThat(api().metric("tadka_phase_verdicts_total")).isEqualTo(verdicts + 1);
        assertThat(api().metric("tadka_phase_seconds_total", "phase=\"count\""))
                .isGreaterThanOrEqualTo(job.at("/profile/phases/0/seconds").asDouble());
        assertThat(api().metric("tadka_jobs_ended", "outcome=\"succeeded\"")).isEqualTo(succeeded + 1);
        assertThat((long) api().metric("tadka_jobs_last_failure_timestamp_seconds"))
                .isEqualTo(Instant.parse(failed.path("finishedAt").asString()).getEpochSecond());
    }

    @Test
    void cancellingInterruptsAJobAndCleansUp() {
        Reply accepted = startAndHold();

        api().post("/api/v1/jobs/" + id(accepted) + "/cancel", "").expect(200);

        assertThat(api().awaitJob(accepted).path("state").asString()).isEqualTo("cancelled");
        assertThat(CountingService.CLEANED_UP).contains(id(accepted));
    }

    @Test
    void aJobThatFailsBeforeItHearsOfItsCancelIsCancelled() {
        Reply accepted = api().post("/api/v1/counts", new Count(1, null, null, CountingService.JUST_CANCELLED));

        assertThat(api().awaitJob(accepted).path("state").asString()).isEqualTo("cancelled");
    }

    @Test
    void aShutdownHandsTheJobBackAndItCarriesOnAfterwards() throws IOException {
        Reply accepted = startAndHold();

        SERVICE.restart();
        Files.createFile(scratch.resolve("release"));

        JsonNode job = api().awaitJob(accepted);
        assertThat(job.path("state").asString()).isEqualTo("succeeded");
        assertThat(job.path("attempt").asInt()).isEqualTo(2);
        assertThat(api().get("/api/v1/counts/" + id(accepted)).body()).isEqualTo("[1,2,3,4]");
        assertThat(CountingService.CLEANED_UP).doesNotContain(id(accepted));
    }

    @Test
    void anOwnerThatWasReplacedCanWriteNothing() {
        UUID id = UUID.randomUUID();
        SERVICE.bean(JdbcClient.class)
                .sql("INSERT INTO job (id, kind, parameters) VALUES (?, 'count', '{}')")
                .param(id)
                .update();
        AttemptLedger ledger = SERVICE.bean(AttemptLedger.class);
        JobAttempt replaced = ledger.claim(id).orElseThrow();
        JobAttempt current = ledger.claim(id).orElseThrow();

        assertThatThrownBy(() -> ledger.remember(replaced, "note", 1)).isInstanceOf(JobStopped.class);
        assertThatThrownBy(() -> ledger.leave(replaced, JobState.FAILED, null, "late"))
                .isInstanceOf(JobStopped.class);
        assertThat(ledger.sync(replaced, new Job.Progress(9, 9, "late"))).contains(StopReason.SUPERSEDED);

        ledger.leave(current, JobState.SUCCEEDED, Map.of(), null);
        assertThat(SERVICE.bean(Jobs.class).require(id).progress().done()).isZero();
        assertThat(ledger.claim(id)).isEmpty();
    }

    private Reply startAndHold() {
        Reply accepted = api().post(
                        "/api/v1/counts",
                        new Count(4, 3, scratch.resolve("release").toString(), null));
        await().atMost(Duration.ofMinutes(1))
                .until(() -> api().get("/api/v1/counts/" + id(accepted)).json().size() == 2);
        return accepted;
    }

    private static UUID id(Reply accepted) {
        return UUID.fromString(accepted.expect(202).path("id").asString());
    }

    private static Api api() {
        return SERVICE.api();
    }
}
